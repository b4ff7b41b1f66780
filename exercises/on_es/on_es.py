casella = int(input())
abans = casella - 1
print(abans // 6)
print(abans % 6)
