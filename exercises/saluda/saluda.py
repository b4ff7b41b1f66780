nom = input()
print("Hola", nom)
