casella = int(input())
dau = int(input())
print(casella + dau)
