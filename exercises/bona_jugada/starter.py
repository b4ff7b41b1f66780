def fa_linia(files, p, q):
    pass


if __name__ == "__main__":
    files = [[1, 1, 2], [2, 3, 1]]
    print(fa_linia(files, (0, 2), (1, 2)))
    print(files)
