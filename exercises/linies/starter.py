def linies(files):
    pass


if __name__ == "__main__":
    print(linies([[4, 4, 4], [4, 1, 2], [4, 2, 1]]))
