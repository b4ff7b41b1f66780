def linies(files):
    pass


if __name__ == "__main__":
    print(linies([[1, 2, 3, 1], [5, 4, 4, 4]]))
