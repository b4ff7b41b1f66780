suma = int(input("Casella? ")) + int(input("Dau? "))
print(30 - abs(30 - suma))
