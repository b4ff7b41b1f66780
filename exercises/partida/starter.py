from taulers import TaulerSE


class PartidaSE(TaulerSE):
    def __init__(self, ncaselles, colors_jug):
        # Make an empty board, with a token on square 1 for each colour
        # in the list. The public dictionary posicio gives each colour's
        # square.
        pass

    def mou_fitxa(self, color, num_dau):
        # Advance that token num_dau squares, but never beyond the last.
        # If it lands on a ladder's foot or a snake's head, take it to
        # the other end.
        pass

    def qui_guanya(self):
        # Return a list of the colours that are furthest ahead, in
        # alphabetical order.
        pass
