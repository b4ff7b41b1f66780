on = int(input("Casella? "))
for _ in range(int(input("Dau? "))):
    on += 1
    print(on)
