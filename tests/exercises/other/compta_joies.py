def compta(fila):
    return len(fila) - fila.count(0)
