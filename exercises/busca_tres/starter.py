def busca_tres(fila):
    pass


if __name__ == "__main__":
    print(busca_tres([1, 4, 4, 4, 2]))
