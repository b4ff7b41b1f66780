def iter_serps(t):
    # Give an iterator with a tuple (head, tail) for each snake,
    # from the lowest head to the highest. A generator will do.
    pass
