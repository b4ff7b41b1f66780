falten = 30 - int(input("Casella? "))
while falten:
    falten = max(0, falten - int(input("Dau? ")))
    print(30 - falten)
