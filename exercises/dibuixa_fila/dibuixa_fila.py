ncaselles = int(input())
casella = int(input())
dibuix = ""
for n in range(1, ncaselles + 1):
    if n == casella:
        dibuix = dibuix + "X"
    else:
        dibuix = dibuix + "."
print(dibuix)
