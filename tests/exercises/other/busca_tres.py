def busca_tres(joies):
    anterior, seguides = 0, 0
    for lloc, joia in enumerate(joies):
        seguides = seguides + 1 if joia == anterior else 1
        anterior = joia
        if joia and seguides == 3:
            return lloc - 2
    return -1
