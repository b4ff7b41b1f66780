def cau(columna):
    pass


if __name__ == "__main__":
    print(cau([3, 0, 1, 0]))
