"""A question, and what counts as its answer."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Question:
    """With wrong answers it is multiple choice. Without them, the answer is typed."""

    text: str
    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    python: bool = False  # whether the text is lines at a prompt, to say what they print
    code: bool = False  # whether the answers are code or its output, where case counts
    tolerance: float = 0  # how far a typed number may be from the right one
    explanation: str = ""  # shown with the verdict, and never before it

    def accepts(self, answer: str) -> bool:
        """
        >>> Question("7 ÷ 2", ("3.5",)).accepts(" 3,50 ")
        True
        >>> Question("Chlorine?", ("Cl",), wrong=("CL",)).accepts("CL")
        False
        """
        if self.wrong:
            return answer in self.right
        return gist(answer) in map(gist, self.right)


def gist(typed: str) -> str | Decimal:
    """What is left of a typed answer once case, spacing and a decimal comma are forgiven."""
    text = " ".join(unicodedata.normalize("NFC", typed).casefold().split())
    text = text.replace("’", "'").replace("−", "-").replace("ŀ", "l·")
    is_number = re.fullmatch(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)", text)
    return Decimal(text.replace(",", ".")) if is_number else text
