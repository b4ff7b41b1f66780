total = int(input("Casella? "))
total += int(input("Dau? "))
print(f"{total}")
