def horitzontals(files):
    pass


if __name__ == "__main__":
    print(horitzontals([[1, 2, 3, 1], [5, 4, 4, 4]]))
