def cau(columna):
    return sorted(columna, key=bool)
