class Match3:
    def __init__(self, alçada, amplada):
        # Make an empty board of alçada rows and amplada columns, and
        # keep both as public attributes. The gems go in a private list,
        # with a list for each row.
        pass

    def es_interior(self, p):
        # Return True if position p is on the board, and False if it
        # isn't.
        pass

    def __getitem__(self, pos):
        # Python calls this for m[pos]. Return the gem there, 0 if it is
        # empty, or -1 if pos is outside.
        pass

    def __setitem__(self, pos, v):
        # Python calls this for m[pos] = v. Put gem v at pos, which is
        # on the board.
        pass

    def __len__(self):
        # Python calls this for len(m). Return how many gems are on the
        # board.
        pass

    def intercanvia(self, p, q):
        # Swap what is at p with what is at q. Both are on the board,
        # and may be empty.
        pass
