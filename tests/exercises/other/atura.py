print(min(30, int(input("Casella? ")) + int(input("Dau? "))))
