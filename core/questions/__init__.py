"""Questions: what one is, the packs that come with the game, and snakes played with them."""

from core.questions.question import Question

__all__ = ["Question"]
