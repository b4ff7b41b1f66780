class Fila:
    def __init__(self, joies):
        self._llocs = dict(enumerate(joies))

    def __getitem__(self, lloc):
        return self._llocs.get(lloc, -1)

    def __setitem__(self, lloc, valor):
        self._llocs[lloc] = valor

    def __len__(self):
        return sum(1 for joia in self._llocs.values() if joia)
