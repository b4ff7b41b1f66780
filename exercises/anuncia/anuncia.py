nom = input()
sortida = input()
arribada = input()
print(f"{nom}: {sortida} -> {arribada}")
