def jugades(files):
    pass


if __name__ == "__main__":
    print(jugades([[1, 1, 2], [2, 3, 1]]))
