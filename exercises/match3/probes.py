"""Looks inside an object, for the checks about how it keeps its data."""


class Watcher:
    """Finds an object's data by seeing which of its attributes change from now on."""

    def __init__(self, watched: object) -> None:
        self._watched = watched
        self._before = {name: repr(it) for name, it in _collections(watched).items()}

    def has_changed(self) -> bool:
        return bool(self._changed())

    def privacy(self) -> str:
        if not self._changed():
            return "nothing was stored"
        return "private" if all(name.startswith("_") for name in self._changed()) else "public"

    def _changed(self) -> list[str]:
        now = _collections(self._watched)
        return [name for name, it in now.items() if repr(it) != self._before.get(name)]


def has_rows(board: object, height: int, width: int) -> bool:
    """Say whether an empty board keeps a list with a list of zeros for each row."""
    return [[0] * width] * height in _collections(board).values()


def _collections(watched: object) -> dict[str, object]:
    """Return the attributes that hold several values. A property holds nothing itself."""
    names = (name for name in dir(watched) if not name.endswith("__"))
    stored = (it for it in names if not isinstance(getattr(type(watched), it, None), property))
    found = {name: getattr(watched, name, None) for name in stored}
    return {name: it for name, it in found.items() if isinstance(it, dict | list | set | tuple)}
