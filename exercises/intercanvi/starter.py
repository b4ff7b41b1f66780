def intercanvia(files, p, q):
    pass


if __name__ == "__main__":
    files = [[1, 2, 3], [4, 5, 1]]
    intercanvia(files, (0, 2), (1, 2))
    print(files)
