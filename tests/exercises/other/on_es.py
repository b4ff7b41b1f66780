n = int(input("Casella? "))
files = (n + 5) // 6 - 1
print(files)
print(n - 6 * files - 1)
