def canvia(fila, i, j):
    pass


if __name__ == "__main__":
    fila = [1, 2, 3, 4]
    canvia(fila, 0, 1)
    print(fila)
