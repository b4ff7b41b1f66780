def tria_jugada(files, jugades):
    return jugades[0]


if __name__ == "__main__":
    files = [[1, 1, 2, 1], [2, 3, 1, 4]]
    print(tria_jugada(files, [((0, 2), (0, 3)), ((0, 2), (1, 2))]))
