"""What snakes and ladders adds to questions: when to ask, laps, and a pack about its objects."""

from dataclasses import replace
from typing import Any, NamedTuple

from core.questions.decks import Deck
from core.questions.each_move import MoveQuizSetup
from core.questions.quiz import QuizSetup
from core.snakes.game import SnakesSetup
from core.snakes.jump_quiz import JumpQuiz, JumpQuizSetup
from core.snakes.python_deck import PythonDeck
from core.snakes.revision import SnakesRevision, SnakesRevisionSetup
from core.snakes.rules import landing
from webapp.games.snakes import drawing, tokens
from webapp.games.snakes.kind import roll_button
from webapp.kind import About, Player, Scene
from webapp.model import Game, Plan, Room
from webapp.questions import options
from webapp.questions.asking.in_play import InPlay
from webapp.questions.asking.kind import QuizScene
from webapp.questions.revision.style import OwnPace
from webapp.screens import shared
from webapp.web import forms
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

DECKS = {**options.BUILT_IN, "python": (PythonDeck(), N_("What does Python print?"))}
RIVALS = 2  # the tokens that a pupil's own board shows ahead of theirs, and behind

RevisionScene = Scene[SnakesRevisionSetup, SnakesRevision]


class Die(NamedTuple):
    value: int
    lands_on: int  # what is there is for the pupil to see


def _at_rolls_or_jumps(plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None) -> Plan:
    assert isinstance(plan.setup, SnakesSetup)
    length = options.read_length(form)
    when = forms.choice(form, "when", ("rolls", "jumps"), default="rolls")
    quiz = JumpQuizSetup if when == "jumps" else MoveQuizSetup
    setup = quiz(replace(plan.setup, laps=bool(length)), deck, seconds)
    return replace(plan, setup=setup, seconds=length)


def _rule(setup: QuizSetup) -> str:
    if isinstance(setup, JumpQuizSetup):
        return _("A right answer climbs a ladder or escapes a snake. A wrong one doesn't.")
    return _("A question comes before every roll. A wrong answer loses the roll.")


def _after_verdict(scene: QuizScene, player: Player) -> Part:
    """Return the die's button, which does whatever is due: the roll, its forfeit, or the jump."""
    quiz, side, earned = scene.state, player.side.key, _("Roll the die")
    if isinstance(quiz, JumpQuiz):
        p = quiz.game.p
        earned = _("Climb!") if p[p.posicio[side]] > p.posicio[side] else _("Continue")
    return roll_button(scene, player, earned if quiz.has_earned_a_move(side) else _("Continue"))


IN_PLAY = InPlay((MoveQuizSetup, JumpQuizSetup), _at_rolls_or_jumps, _rule, _after_verdict)


def _revision(game: SnakesSetup, deck: Deck[Any]) -> SnakesRevisionSetup:
    return SnakesRevisionSetup(replace(game, laps=True), deck)


def _rewards() -> tuple[str, str]:
    streak = _("Three right in a row earn two dice to choose between.")
    return _("A right answer earns a roll."), streak


def _dice(scene: RevisionScene, player: Player) -> Part:
    state = scene.state
    if not state.dice:
        may_move = player.may_move and bool(state.earned)
        return roll_button(scene, player._replace(may_move=may_move), _("Roll the die"))
    p, finish = state.game.p, state.game.rules.finish
    start = p.posicio[state.side]
    dice = (Die(v, landing(start, v, p.ncaselles, finish) or start) for v in state.dice)
    return Part("games/snakes/dice.html", (tuple(sorted(dice)), player.may_move))


def _with_rivals(scene: RevisionScene) -> Parts:
    games = [standing.game for standing in scene.room.round.standings]
    at = next((n for n, game in enumerate(games) if game.id == scene.game.id), None)
    rivals = [] if at is None else games[max(0, at - RIVALS) : at] + games[at + 1 :][:RIVALS]
    return {"board": _tokens(scene.room, [*rivals, scene.game])}


def _everyone(room: Room, about: About) -> Parts:
    """Put everyone's token on one board, in the order of the seats, so none swap places."""
    ranked = {standing.game.id for standing in room.round.standings}
    return {
        "backdrop": Part("games/snakes/board.html", _setup_in(room)),
        "board": _tokens(room, [game for game in room.round.games if game.id in ranked]),
        "scores": shared.scores(room, about),
    }


def _tokens(room: Room, games: list[Game]) -> Part:
    states = (game.state for game in games if isinstance(game.state, SnakesRevision))
    positions = {key: at for state in states for key, at in state.game.p.posicio.items()}
    board = drawing.draw(_setup_in(room).board, _setup_in(room).rules.start)
    return Part("games/snakes/tokens.html", tokens.place(room, games, positions, board))


def _setup_in(room: Room) -> SnakesSetup:
    assert isinstance(room.round.plan.setup, SnakesRevisionSetup)
    return room.round.plan.setup.game


REVISION = OwnPace((SnakesRevisionSetup,), _revision, _rewards, _dice, _with_rivals, _everyone)
