def fes_caure(files):
    pass


if __name__ == "__main__":
    files = [[1, 2, 3], [0, 5, 0]]
    fes_caure(files)
    print(files)
