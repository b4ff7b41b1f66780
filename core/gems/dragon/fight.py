"""The dragon's side of a fight: its health, its weak kind, its breath and its trick."""

from dataclasses import dataclass, field, replace
from math import ceil, sqrt
from typing import NamedTuple, Self

from core.game import Move, Sent, State
from core.gems.dragon.board import Breath, DragonBoard, Gift, Strike
from core.gems.dragon.dragons import Dragon, Foe, feats_after
from core.gems.dragon.harm import RIGHT_ANSWER, is_on_target
from core.gems.events import Cleared
from core.gems.game import Swap
from core.gems.specials import kind_of
from core.questions.moves import Answered
from core.questions.quiz import Quiz
from core.together import Deed, Feats, Followed, Moment, Shared

KINDS = 6
KEPT = 5  # of the latest hits and gifts
RAGE = 1 / 3  # of its health

# In seconds.
SWAP, ANSWER = 4, 15  # that a usual pupil takes over each, an answer with its swaps
WEAK_FOR = 30
FIRST_BREATH, BREATH, BREATH_IN_A_RAGE = 35, 55, 40
WARNING, LONG_WARNING = 6, 12
DAZED_FOR = 12

SHIELD = 5  # cells of frost to melt, for each pupil
CHOKE = 0.55  # of the class

# One class plays three times as fast as another, and one pack takes three times as long to read.
# So the dragon's armour makes up for most of the pace of those who play. What is left to decide
# the fight is how many take part, and how well they answer and aim.
MADE_UP = 0.9
SLOWEST = 3  # times the usual seconds. Any longer over a move is idling, which isn't made up for
SETTLING = 15  # seconds at the usual pace that each pupil is taken to have played already
# It also drops its guard against a class that is far behind, which keeps a lost fight close.
FAR_BEHIND = 0.1  # of its health, against the share of the time that is left
CARELESS = 6  # so, 20% behind, harm counts 1.6 times


class Hit(NamedTuple):
    number: int  # from 1
    kind: int  # that it cleared most of, or 0 for a right answer
    harm: int
    weak: bool  # whether it was on target
    blast: bool


@dataclass(frozen=True)
class Fight(Shared):
    foe: Foe
    asking: bool  # whether swaps are earned by answers
    # Its health is kept as a share, so that the bar stays where it is when people come and go.
    left: float
    full: int = 1
    pupils: int = 1
    seconds: float = 0
    length: int = 1
    moves: int = 0  # swaps or, with questions, answers
    spent: float = 0  # the seconds that they took, added up
    moved_at: dict[str, float] = field(default_factory=dict)  # the second of each side's latest

    weak: int = 0
    weak_until: float = 0
    breath_at: float = FIRST_BREATH
    breaths: int = 0

    dazed_until: float = 0  # asleep, or choking
    melted: int | None = None  # cells of frost, while it has a shield
    chokers: tuple[str, ...] = ()  # who have hit its weak kind during this warning

    thrown: tuple[int, ...] = (0,) * (KINDS + 1)  # the gems of each kind. At 0, the right answers
    hits: tuple[Hit, ...] = ()
    gifts: int = 0
    givers: tuple[str, ...] = ()  # of the latest. Who got them isn't kept, as they had done less

    @property
    def dragon(self) -> Dragon:
        return self.foe.dragon

    @property
    def health(self) -> int:
        return ceil(self.left * self.full)

    @property
    def ends_the_round(self) -> bool:
        return not self.left

    @property
    def rages(self) -> bool:
        return self.left < RAGE

    @property
    def is_dazed(self) -> bool:
        return self.seconds < self.dazed_until

    @property
    def warns_at(self) -> float:
        return self.breath_at - (LONG_WARNING if self.dragon.trick == "chokes" else WARNING)

    @property
    def warns(self) -> bool:
        return self.seconds >= self.warns_at

    @property
    def task(self) -> tuple[int, int] | None:
        """How far the class has got with breaking its shield or choking it, and how far it must."""
        if self.melted is not None:
            return self.melted, SHIELD * self.pupils
        if self.dragon.trick == "chokes" and self.warns:
            share = CHOKE * (2 / 3 if self.asking else 1)  # as some will be reading a question
            return len(self.chokers), ceil(share * self.pupils)
        return None

    @property
    def armour(self) -> float:
        """What harm is divided by: 1 for a class of the usual pace, and more for a faster one."""
        granted = SETTLING * self.pupils
        pace = (self.moves * self._usual_seconds + granted) / (self.spent + granted)
        behind = self.left - (1 - self.seconds / self.length)
        carelessness = 1 + CARELESS * max(0, behind - FAR_BEHIND)
        return float(pace**MADE_UP) / carelessness

    @property
    def due(self) -> float:
        times = self.weak_until, self.warns_at, self.breath_at, self.dazed_until
        return min(time for time in times if time > self.seconds)

    def prepared(self, side: str, move: Move) -> Move:
        if not isinstance(move, Swap):
            return move
        times = 2 if self.is_dazed else 1 if self.melted is None else 1 / 2
        return Strike(move.p, move.q, self.weak, times)

    def feats(self, before: Feats) -> Feats:
        return feats_after(before, self.foe, self.left)

    def follow(self, moment: Moment) -> Followed[Self]:
        fight = self._at(moment)
        sent: list[tuple[str, Sent]] = []
        for deed in moment.deeds:
            fight = fight._answered(deed)._struck(deed)
            if any(wave.blasts for wave in _waves(deed)) and (to := _in_need(deed.side, moment)):
                sent.append((to, Gift(deed.side)))
                givers = (*fight.givers, deed.side)[-KEPT:]
                fight = replace(fight, gifts=fight.gifts + 1, givers=givers)
        if fight.ends_the_round:
            return Followed(fight)
        fight = fight._outwitted()
        if moment.seconds >= fight.weak_until:
            fight = fight._with_another_weakness(moment)
        if moment.seconds >= fight.breath_at:
            breath = Breath(self.dragon.stones, self.dragon.frost)
            sent += [(side, breath) for side in moment.here]
            fight = fight._having_breathed()
        return Followed(fight, tuple(sent))

    @property
    def _usual_seconds(self) -> int:
        return ANSWER if self.asking else SWAP

    def _at(self, moment: Moment) -> Self:
        """Take in the time and who is here. If idle time is given back, its plans move with it."""
        pupils, back = len(moment.here) or self.pupils, min(0, moment.seconds - self.seconds)
        per_move = self.dragon.per_answer if self.asking else self.dragon.per_swap
        moves = pupils * moment.length / self._usual_seconds
        return replace(
            self,
            full=round(per_move * moves * self.foe.strength * _allowance(pupils)),
            pupils=pupils,
            seconds=moment.seconds,
            length=moment.length,
            weak_until=self.weak_until + back,
            breath_at=self.breath_at + back,
            dazed_until=self.dazed_until + back,
        )

    def _timed(self, side: str) -> Self:
        """Count a move, and the time since that pupil's last one."""
        usual = self._usual_seconds
        took = max(0, self.seconds - self.moved_at.get(side, self.seconds - usual))
        return replace(
            self,
            moves=self.moves + 1,
            spent=self.spent + min(took, SLOWEST * usual),
            moved_at={**self.moved_at, side: self.seconds},
        )

    def _answered(self, deed: Deed) -> Self:
        answer = next((event for event in deed.events if isinstance(event, Answered)), None)
        if not (answer and answer.answer):
            return self
        fight = self._timed(deed.side)
        return fight._hurt(RIGHT_ANSWER, [0]) if answer.right else fight

    def _struck(self, deed: Deed) -> Self:
        if not isinstance(deed.move, Strike):
            return self
        waves = _waves(deed)
        kinds = [kind_of(gem) for wave in waves for _, _, gem in wave.gems if kind_of(gem)]
        on_target = is_on_target(deed.move, waves[0], deed.move.weak)
        fight = self if self.asking else self._timed(deed.side)
        if self.melted is not None:
            fight = replace(fight, melted=self.melted + sum(len(wave.frost) for wave in waves))
        elif self.task and on_target and deed.side not in self.chokers:
            fight = replace(fight, chokers=(*self.chokers, deed.side))
        harm, blast = sum(wave.points for wave in waves), any(wave.blasts for wave in waves)
        return fight._hurt(harm, kinds, on_target, blast)

    def _hurt(self, harm: int, kinds: list[int], weak: bool = False, blast: bool = False) -> Self:
        number = self.hits[-1].number + 1 if self.hits else 1
        hit = Hit(number, max(kinds, key=kinds.count, default=1), harm, weak, blast)
        return replace(
            self,
            left=max(0, self.left - harm / self.armour / self.full),
            thrown=tuple(count + kinds.count(kind) for kind, count in enumerate(self.thrown)),
            hits=(*self.hits, hit)[-KEPT:],
        )

    def _outwitted(self) -> Self:
        """Break its shield, or choke its breath, if the class has done what that takes."""
        if self.task is None or self.task[0] < self.task[1]:
            return self
        if self.melted is not None:
            return replace(self, melted=None)
        return replace(self._out_of_breath(), dazed_until=self.seconds + DAZED_FOR)

    def _with_another_weakness(self, moment: Moment) -> Self:
        weak = moment.chance.choice([kind for kind in range(1, KINDS + 1) if kind != self.weak])
        lasts = WEAK_FOR / 2 if self.dragon.trick == "fickle" else WEAK_FOR
        return replace(self, weak=weak, weak_until=self.seconds + lasts)

    def _having_breathed(self) -> Self:
        return replace(
            self._out_of_breath(),
            breaths=self.breaths + 1,
            dazed_until=self.seconds + DAZED_FOR if self.dragon.trick == "naps" else 0,
            melted=0 if self.dragon.trick == "shield" else None,
        )

    def _out_of_breath(self) -> Self:
        rest = BREATH_IN_A_RAGE if self.rages else BREATH
        return replace(self, breath_at=self.seconds + rest, chokers=())


def board_in(state: State) -> DragonBoard:
    """Return a pupil's board, with or without questions around it."""
    board = state.game if isinstance(state, Quiz) else state
    assert isinstance(board, DragonBoard)
    return board


def _allowance(pupils: int) -> float:
    """Go easier on a small class, which has fewer gifts, and whose luck evens out less."""
    return 1 - 0.2 / sqrt(pupils)


def _waves(deed: Deed) -> list[Cleared]:
    return [event for event in deed.events if isinstance(event, Cleared)]


def _in_need(giver: str, moment: Moment) -> str | None:
    """Choose, at random, a classmate who is here and has done less."""
    boards = {side: board_in(moment.games[side]) for side in moment.here}
    done = {side: board.points.get(side, 0) for side, board in boards.items()}
    behind = moment.chance.shuffled(side for side in done if done[side] < done.get(giver, 0))
    return next((side for side in behind if boards[side].takes_a_gift), None)
