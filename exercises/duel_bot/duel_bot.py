def tria_dau(
    salts: dict[int, int], ncaselles: int, jo: int, rival: int, daus: tuple[int, int]
) -> int:
    """Return the die that wins, or else the one that leaves the biggest lead without losing."""
    a, b = daus
    if _nota(salts, ncaselles, jo + a, rival + b) > _nota(salts, ncaselles, jo + b, rival + a):
        return a
    return b


def _nota(salts: dict[int, int], ncaselles: int, meva: int, seva: int) -> int:
    meva, seva = salts.get(meva, meva), salts.get(seva, seva)
    if meva >= ncaselles:
        return 1000
    if seva >= ncaselles:
        return -1000
    return meva - seva
