import random


def tira(n):
    return random.randrange(n) + 1
