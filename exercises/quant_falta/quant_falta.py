casella = int(input())
dau = int(input())
arribada = casella + dau
print(30 - arribada)
