def iter_serps(t):
    # Dona un iterador amb una tupla (cap, cua) per cada serp, del
    # cap més baix al més alt. Pot ser un generador.
    pass
