def on_son(files, joia):
    pass


if __name__ == "__main__":
    print(on_son([[1, 2, 3], [4, 5, 1]], 1))
