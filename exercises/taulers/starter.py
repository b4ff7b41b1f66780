class TaulerSE:
    def __init__(self, ncaselles):
        # Make an empty board. Keep its size in the public attribute
        # ncaselles, and prepare a private one for the snakes and
        # ladders. A dictionary suits it.
        pass

    def nombre_se(self):
        # Return how many snakes and ladders the board has, in all.
        pass

    def afegir_escala(self, ci, cf):
        # Add a ladder that climbs from square ci to square cf. ci is
        # the lower.
        pass

    def afegir_serp(self, ci, cf):
        # Add a snake with its tail on ci and its head on cf. ci is the
        # lower.
        pass

    def __getitem__(self, i):
        # Python calls this for t[i]. Return where the ladder's foot or
        # the snake's head on square i leads, or 0 if there is neither.
        pass
