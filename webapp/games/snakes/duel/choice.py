"""The two ways to play a turn's dice: as cards to choose between, and as marks on the board."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from core.snakes.duel.game import DuelState, Keep
from core.snakes.duel.rules import Option
from core.snakes.rules import landing
from webapp.games.snakes import drawing, tokens
from webapp.kind import Player
from webapp.model import Game, Room
from webapp.rooms import votes
from webapp.rooms.looks import Look, look_of
from webapp.web.painter import Part

LETTERS = "AB"
USUAL_SIZE = 900  # of a board. On a larger one the marks grow, so that they can still be read


class Fate(NamedTuple):
    """What an option does to one token."""

    side: Look
    die: int
    lands_on: int
    ends_on: int
    wins: bool


class Card(NamedTuple):
    letter: str
    own: Fate
    rival: Fate


class Mark(NamedTuple):
    letter: str
    fate: Fate
    square: drawing.Square
    via: drawing.Square | None  # the foot of the ladder, or the head of the snake, that leads there
    below: int  # how many marks, or tokens, it has to keep clear of


class Marks(NamedTuple):
    width: int
    height: int
    scale: float
    marks: tuple[Mark, ...]


class Buttons(NamedTuple):
    cards: tuple[Card, ...]
    enabled: bool
    is_a_vote: bool
    voted: str  # the letter that this player has voted for


class Tally(NamedTuple):
    cards: tuple[Card, ...]
    votes: tuple[int, ...]  # for each card
    voters: int


def in_order(state: DuelState) -> list[Option]:
    """Return the options with the lower die first, so that A is always that one."""
    return sorted(state.options())


def cards(room: Room, game: Game, state: DuelState) -> tuple[Card, ...]:
    return cards_for(state, _looks(room, game))


def _looks(room: Room, game: Game) -> dict[str, Look]:
    return {key: look_of(room, side) for key, side in game.sides.items()}


def cards_for(state: DuelState, looks: Mapping[str, Look]) -> tuple[Card, ...]:
    def fate(side: str, die: int, end: int) -> Fate:
        last = state.board.squares
        lands_on = landing(state.p.posicio[side], die, last, state.rules.finish) or end
        return Fate(looks[side], die, lands_on, end, end == last)

    def card(letter: str, option: Option) -> Card:
        [side] = state.turns.waiting
        own = fate(side, option.kept, option.mine)
        rival = fate(state.rival_of(side), option.given, option.theirs)
        return Card(letter, own, rival._replace(lands_on=rival.ends_on) if own.wins else rival)

    return tuple(map(card, LETTERS, in_order(state)))


def board(room: Room, game: Game, state: DuelState) -> Part:
    drawn = drawing.draw(state.board, state.rules.start)
    return marked(tokens.place(room, [game], state.p.posicio, drawn), state, _looks(room, game))


def marked(placed: tokens.Tokens, state: DuelState, looks: Mapping[str, Look]) -> Part:
    """Return the tokens, with a mark wherever an option would leave one."""
    drawn = drawing.draw(state.board, state.rules.start)
    scale = round(max(1, max(drawn.width, drawn.height) / USUAL_SIZE), 2)
    each = _marks(cards_for(state, looks), drawn, taken=set(state.p.posicio.values()))
    marks = Marks(drawn.width, drawn.height, scale, tuple(each))
    return Part("games/snakes/duel/board.html", (Part("games/snakes/tokens.html", placed), marks))


def buttons(room: Room, game: Game, state: DuelState, player: Player) -> Part:
    shown, seat = cards(room, game, state), room.seat_of(player.person)
    vote = votes.cast(room, game).get(seat.number) if seat else None
    voted = next((card.letter for card in shown if Keep(card.own.die) == vote), "")
    is_a_vote = player.may_move and votes.voters(room, game) > 0
    return Part("games/snakes/duel/buttons.html", Buttons(shown, player.may_move, is_a_vote, voted))


def tally(room: Room, game: Game, state: DuelState) -> Part:
    """Return the cards with their votes, which are only ever counted and never named."""
    shown, counted = cards(room, game, state), votes.count(room, game)
    each = tuple(counted[Keep(card.own.die)] for card in shown)
    return Part("games/snakes/duel/tally.html", Tally(shown, each, votes.voters(room, game)))


def _marks(shown: tuple[Card, ...], drawn: drawing.Drawing, taken: set[int]) -> Iterator[Mark]:
    already = Counter(taken)
    for letter, own, rival in shown:
        for fate in [own] if own.wins else [own, rival]:
            via = drawn.squares[fate.lands_on] if fate.lands_on != fate.ends_on else None
            yield Mark(letter, fate, drawn.squares[fate.ends_on], via, already[fate.ends_on])
            already[fate.ends_on] += 1
