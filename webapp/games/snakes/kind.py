"""Snakes and ladders, as the pages see it."""

from types import MappingProxyType
from typing import NamedTuple

from core.game import Move, Refused, Setup, State
from core.questions.game import QuizState
from core.questions.moves import Answer
from core.snakes.boards import Board, jumps_of
from core.snakes.game import Roll, SnakesSetup, SnakesState
from webapp.games.kind import Kind, Namer
from webapp.games.snakes import drawing, options, tokens, words
from webapp.games.snakes.odds import chances
from webapp.games.snakes.shelf import Shelf
from webapp.model import Game, Mode, Plan, Side, Step
from webapp.questions import options as quiz_options
from webapp.questions import words as quiz_words
from webapp.web import forms
from webapp.web.language import N_, _

LONGEST_ANSWER = 500


class Button(NamedTuple):
    label: str  # untranslated; without one, there is no button
    enabled: bool
    die: int | None


class Insides(NamedTuple):
    jumps: dict[int, int]
    posicio: dict[str, int]
    changed: set[str]


class Snakes(Kind):
    name = "snakes"
    title = N_("Snakes and ladders")
    setup_type = SnakesSetup
    score_label = N_("Squares")
    score_sentence = N_("Square %(square)s")
    modes = MappingProxyType(
        {
            "at-once": (N_("All at once"), N_("A token each, and everyone rolls every round.")),
            "turns": (N_("In turns"), N_("Up to 8 tokens. A bigger class plays in teams.")),
        }
    )
    move_for_label = N_("Roll for them")
    habits = (*options.USUAL_RULES, "chances")
    # For its own templates.
    decks = quiz_options.BUILT_IN
    deck_name = staticmethod(quiz_words.deck_name)

    def poster(self) -> drawing.Drawing:
        return drawing.draw(Board(15, 5, ((2, 13), (11, 1), (14, 5))))

    def read_plan(self, form: forms.Form, way: Mode, shelf: Shelf) -> Plan:
        return options.read_plan(form, way, shelf)

    def read_sides(self, form: forms.Form) -> list[Side]:
        return options.read_sides(form)

    def read_move(self, form: forms.Form) -> Move:
        if "choice" in form:
            return Answer(choice=forms.number(form, "choice", 0, 99))
        if forms.choice(form, "move", ["roll", "answer"], default="roll") == "answer":
            if not (typed := " ".join(form.get("answer", "").split())[:LONGEST_ANSWER]):
                raise Refused("Type your answer first.")
            return Answer(typed)
        return Roll(forms.number(form, "chosen", 0, 99) if "chosen" in form else None)

    def backdrop(self, setup: Setup) -> drawing.Drawing:
        assert isinstance(setup, SnakesSetup)
        return drawing.draw(setup.board, start=setup.rules.start)

    def board(self, game: Game, selected: str, hint: bool) -> tokens.Tokens:
        return tokens.place(game, self.backdrop(game.setup))

    def aim(self, plan: Plan) -> str:
        return _("Reach the last square")

    def rules(self, plan: Plan) -> list[str]:
        assert isinstance(plan.setup, SnakesSetup)
        return words.rules(plan.setup, at_once=plan.mode == "at-once")

    def controls(self, game: Game, side: Side, may_move: bool, selected: str, hint: bool) -> Button:
        label = N_("Roll the die")
        if isinstance(game.state, QuizState):
            label = quiz_words.action(game.state, side.key)
        return Button(label, may_move, tokens.last_roll(game, side.key))

    def chances(self, game: Game) -> dict[str, float]:
        return chances.now(game)

    def describe(self, step: Step, name: Namer) -> str:
        return words.describe(step, name)

    def subject(self, state: State) -> tuple[str, object]:
        assert isinstance(state, SnakesState)
        return "p", state.p

    def queries(self, game: Game) -> list[str]:
        squares, side = game.state.scores(), game.last.side
        if len(squares) <= 4:
            return ["p.posicio", "p.qui_guanya()"]
        return [f"p.posicio[{side!r}]", "p.qui_guanya()"] if side in squares else []

    def insides(self, state: State, before: State | None) -> Insides:
        assert isinstance(state, SnakesState)
        moved = state.scores().items() - (before or state).scores().items()
        return Insides(jumps_of(state.p), state.p.posicio, {colour for colour, _ in moved})
