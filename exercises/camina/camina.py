casella = int(input())
dau = int(input())
for pas in range(1, dau + 1):
    print(casella + pas)
