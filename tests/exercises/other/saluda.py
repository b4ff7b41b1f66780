print("Hola " + input("Com et dius? "))
