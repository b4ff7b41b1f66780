def passos(on, queden, ultima):
    while queden and on < ultima:
        on, queden = on + 1, queden - 1
        yield on
