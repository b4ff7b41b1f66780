def posa_escala(salts: dict[int, int], ci: int, cf: int) -> None:
    """Add a ladder that climbs from `ci` to `cf`."""
    salts[ci] = cf


def posa_serp(salts: dict[int, int], ci: int, cf: int) -> None:
    """Add a snake with its tail on `ci` and its head on `cf`."""
    salts[cf] = ci
