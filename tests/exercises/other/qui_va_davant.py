diferencia = int(input("A? ")) - int(input("B? "))
resposta = "="
if diferencia != 0:
    resposta = "2" if diferencia < 0 else "1"
print(resposta)
