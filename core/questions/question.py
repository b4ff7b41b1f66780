"""A question, and what counts as its answer."""

from dataclasses import dataclass

from core.questions import typed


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
    # Where the right answers stand among the choices, from 0, if one choice names others.
    places: tuple[int, ...] = ()

    @property
    def is_code(self) -> bool:
        return self.code or self.python

    def accepts(self, answer: str) -> bool:
        """
        >>> Question("7 ÷ 2", ("3.5",)).accepts(" 3,50 ")
        True
        >>> Question("Chlorine?", ("Cl",), wrong=("CL",)).accepts("CL")
        False
        """
        if self.wrong:
            return answer in self.right
        if self.tolerance and any(typed.is_near(answer, r, self.tolerance) for r in self.right):
            return True
        return any(typed.matches(answer, right, self.is_code) for right in self.right)
