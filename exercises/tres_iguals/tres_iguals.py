def tres_iguals(a: int, b: int, c: int) -> bool:
    """Say whether three positions hold the same gem."""
    return a == b and b == c and a != 0
