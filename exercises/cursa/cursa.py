casella = int(input())
while casella < 30:
    dau = int(input())
    casella = casella + dau
    if casella > 30:
        casella = 30
    print(casella)
