"""Marks the sentences that `core` keeps as data, so that the app can translate them."""


def N_(message: str) -> str:
    """Marks a message to be translated later, when it is shown."""
    return message
