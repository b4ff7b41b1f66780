casella = int(input())
dau = int(input())
arribada = casella + dau
if arribada > 30:
    arribada = 30
print(arribada)
