def tira(cares):
    pass


if __name__ == "__main__":
    print(tira(6), tira(6), tira(6))
