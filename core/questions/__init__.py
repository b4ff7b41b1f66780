"""Questions: what one is, the packs that come with the game, and asking them around any game."""

from core.questions.question import Question

__all__ = ["Question"]
