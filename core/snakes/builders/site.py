"""The building site, which a round of Builders shares: its pieces, and the teams' scores."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from core.game import Move, Refused
from core.snakes.builders.moves import Advanced, Build, Built, Met, RollAmong
from core.snakes.builders.pieces import Piece
from core.snakes.game import Roll
from core.together import Followed, Moment, Shared

LIFE = 30  # seconds for which a piece stands, unless it is used
FADE = 5  # of those, the last
MOST_PIECES = 16  # a further one takes the place of the oldest, so that the board can be read
NEWS = 10  # seconds for which a piece that was used is remembered
ALWAYS_KEPT = 4  # of the latest that were used, however long ago


@dataclass(frozen=True)
class Placed:
    """A piece that is on the board."""

    piece: Piece
    until: float
    fading: bool = False


@dataclass(frozen=True)
class Used:
    piece: Piece
    by: str  # a side
    at: float


@dataclass(frozen=True)
class Site(Shared):
    start: int = 1  # every token's first square, and so every team's first score
    members: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the sides of each team
    advanced: dict[str, float] = field(default_factory=dict)  # by team
    placed: tuple[Placed, ...] = ()  # the oldest first
    used: tuple[Used, ...] = ()  # of late
    built: int = 0

    @property
    def pieces(self) -> list[Piece]:
        return [each.piece for each in self.placed]

    @property
    def due(self) -> float | None:
        return min((it.until - (0 if it.fading else FADE) for it in self.placed), default=None)

    def scores(self) -> dict[str, int]:
        """Return each team's score, to the nearest square: the mean of its members' scores.

        Each roll counts for one part in as many members as were here when it was made. So nobody
        raises or lowers a score by coming late, being away, or changing teams.
        """
        teams = dict.fromkeys([*self.members, *self.advanced])
        return {team: round(self.start + self.advanced.get(team, 0)) for team in teams}

    def team_of(self, side: str) -> str:
        for team, sides in self.members.items():
            if side in sides:
                return team
        raise Refused("That player isn't in this game.")

    def prepared(self, side: str, move: Move) -> Move:
        team = self.team_of(side)
        match move:
            case Build(square) if any(piece.start == square for piece in self.pieces):
                raise Refused("Someone has just built there. You still have your piece.")
            case Roll():
                return RollAmong(tuple(piece for piece in self.pieces if piece.acts_on(team)))
        return move

    def follow(self, moment: Moment) -> Followed[Self]:
        teams, now = moment.teams, round(moment.seconds, 2)
        members = {
            team: tuple(side for side in teams if teams[side] == team)
            for team in sorted(set(teams.values()))
        }
        here = Counter(teams[side] for side in moment.here)
        site = replace(self, members=members)
        for side, _move, events in moment.deeds:
            for event in events:
                match event:
                    case Built(start, end):
                        site = site._with(Piece(site.built, start, end, teams[side], side), now)
                    case Met(piece):
                        site = site._used(piece, side, now)
                    case Advanced(squares):
                        site = site._credited(teams[side], squares / max(1, here[teams[side]]))
        return Followed(site._at(now))

    def _with(self, piece: Piece, now: float) -> Self:
        placed = (*self.placed, Placed(piece, until=now + LIFE))
        return replace(self, placed=placed[-MOST_PIECES:], built=self.built + 1)

    def _used(self, piece: Piece, side: str, now: float) -> Self:
        placed = tuple(each for each in self.placed if each.piece != piece)
        return replace(self, placed=placed, used=(*self.used, Used(piece, side, now)))

    def _credited(self, team: str, squares: float) -> Self:
        return replace(self, advanced=self.advanced | {team: self.advanced.get(team, 0) + squares})

    def _at(self, now: float) -> Self:
        left = (each for each in self.placed if now < each.until)
        placed = tuple(replace(each, fading=now >= each.until - FADE) for each in left)
        fresh = sum(now < each.at + NEWS for each in self.used)
        return replace(self, placed=placed, used=self.used[-max(fresh, ALWAYS_KEPT) :])
