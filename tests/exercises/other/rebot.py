def sobren(on, passos, ultima):
    return max(0, passos - (ultima - on))


def rebota(on, passos, ultima):
    return on + passos - 2 * sobren(on, passos, ultima)
