"""A question, and what counts as its answer."""

from dataclasses import dataclass

from core.questions import typed

AT_A_PROMPT = ">>>"  # the one wording of all the questions that are made from a game's own object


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
    # Where the right answers stand among the choices, from 0, if those are not to be shuffled.
    places: tuple[int, ...] = ()

    @property
    def is_code(self) -> bool:
        return self.code or self.python

    @property
    def wording(self) -> str:
        """What a copy of the question has in common with it. It tells nothing of the answer.

        >>> Question("What is  2+2?", ("4",)).wording == Question("what is 2 + 2", ("5",)).wording
        True
        """
        return AT_A_PROMPT if self.python else "".join(self.text.casefold().split()).strip("¿?.:")

    def accepts(self, answer: str) -> bool:
        """
        >>> Question("7 ÷ 2", ("3.5",)).accepts(" 3,50 ")
        True
        >>> Question("Chlorine?", ("Cl",), wrong=("CL",)).accepts("CL")
        False
        """
        if self.wrong:
            return answer in self.right
        return any(self._passes_for(answer, right) for right in self.right)

    def _passes_for(self, answer: str, right: str) -> bool:
        """Say whether a typed answer counts as this right answer.

        A tolerance settles what 3.142 means, so 3142 no longer passes for it.
        """
        if self.tolerance and typed.value_of(right, thousands=False) is not None:
            return typed.is_near(answer, right, self.tolerance)
        return typed.matches(answer, right, self.is_code)
