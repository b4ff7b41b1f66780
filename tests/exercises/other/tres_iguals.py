def tres_iguals(x, y, z):
    if x == 0:
        return False
    return len({x, y, z}) == 1
