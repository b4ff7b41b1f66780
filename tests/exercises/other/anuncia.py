qui = input("Qui? ")
print(qui + ":", input("Des de? "), "->", input("Fins a? "))
