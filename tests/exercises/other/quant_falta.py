falten = 30
falten -= int(input("Casella? "))
falten -= int(input("Dau? "))
print(falten)
