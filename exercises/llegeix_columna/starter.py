def columna(files, c):
    pass


if __name__ == "__main__":
    print(columna([[1, 2, 3], [4, 5, 1]], 2))
