def tres_iguals(a, b, c):
    pass


if __name__ == "__main__":
    print(tres_iguals(4, 4, 4))
