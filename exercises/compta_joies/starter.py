def compta(fila):
    pass


if __name__ == "__main__":
    print(compta([2, 0, 5, 5, 0]))
