print("Hola")
