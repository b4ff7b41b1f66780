from random import randint


def tira(cares: int) -> int:
    """Return a roll of a die with that many faces."""
    return randint(1, cares)
