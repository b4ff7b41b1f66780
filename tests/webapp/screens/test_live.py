"""Whatever happens in a room, a screen that has followed it equals a fresh page."""

import re
from itertools import product
from random import Random

import pytest

from core.questions import Question
from core.snakes import Rules
from core.snakes.boards import Board
from tests.webapp.screens.tabs import Tab, without_the_time
from tests.webapp.visitors import fields_of
from webapp.model import TEACHER
from webapp.rooms import pauses, rounds
from webapp.store import boards, packs

PACK = (
    Question("for n in range(3):\n    print(n)\n\n  Last?", ("2",)),
    Question(" <b>Or?\r\n data: no", ("2",), ("3", " 4")),
)
JUMPY = Board(20, 5, tuple((foot, foot + 9) for foot in range(2, 8)))
QUIZ = {"pack": "own", "answer_time": "60"}
GAMES = {
    "at once": ("snakes", {"chances": "on", "computers": "1"}),
    "teams": ("snakes", {"mode": "turns", "teams": "2", "capture": "on", "six_again": "on"}),
    "the class is asked": ("snakes", QUIZ),
    "asked in turns": ("snakes", QUIZ | {"mode": "turns", "pack": "python", "typed": "on"}),
    "asked at jumps": ("snakes", QUIZ | {"when": "jumps"}),
    "race": ("gems", {"length": "clock", "minutes": "2"}),
    "together": ("gems", {"mode": "turns", "moves": "12"}),
}


@pytest.fixture
def open_game(rooms, teacher, open_room, monkeypatch):
    def open_game(name, seed=0):
        seeds = Random(seed)
        monkeypatch.setattr(rounds, "new_seed", lambda: str(seeds.random()))
        packs.save(rooms.db, TEACHER, packs.Pack("own", "Own", PACK))
        board = boards.add(rooms.db, TEACHER, "Jumpy", JUMPY, Rules())
        kind, options = GAMES[name]
        return open_room(kind, pupils=3, host=teacher, board=board.id, timer="30", **options)

    return open_game


def move(room, tab, random):
    played, seat = room.now.round, room.now.seat_of(tab.feed.viewer.person)
    if (turn := played.turn_of(seat.number)) is None:
        return tab.press("moves", move="roll", cell="0,0", selected="0,1")  # for its refusal
    game = played.game(turn[0])
    if game.state.wait(game.movers[seat.number]).forfeit:
        typed = {"move": "answer", "answer": random.choice("23")}
        return tab.press("moves", **random.choice([typed, {"choice": str(random.randrange(3))}]))
    return tab.press("moves", **fields_of(random.choice(game.state.legal_moves())))


def command(room, desk, random):
    """Any of the buttons that the controls show, but for ending the game, which is rarer.

    Ending the lesson is left out: after it, a fresh page is a pupil's arrival.
    """
    buttons = re.findall(r"<button([^>]*formaction=[^>]*)>", "".join(desk.slots.values()))
    button = dict(
        re.findall(r'(\w+)="(.*?)"', random.choice([b for b in buttons if "dismiss" not in b]))
    )
    if button.get("action") != "end" or random.random() < 0.3:
        fields = {button["name"]: button["value"]} if "name" in button else {}
        desk.press(button["formaction"].split("/", 3)[3], **fields)


def assert_fresh(tab):
    tab.show(tab.take())
    live, fresh = tab.shown(), tab.fresh()
    assert without_the_time(live[0]) == without_the_time(fresh[0])
    assert list(live[1]) == list(fresh[1])
    for slot, html in fresh[1].items():
        assert without_the_time(live[1][slot]) == without_the_time(html), slot


def runs():
    """Each takes a second or two, so the quick tests have just one of each game."""
    longer = pytest.mark.slow, pytest.mark.exhaustive
    for name, seed in product(GAMES, (0, 1)):
        quick = seed == 0 and name in ("the class is asked", "race")
        yield pytest.param(name, seed, marks=() if quick else longer)


@pytest.mark.parametrize(("name", "seed"), list(runs()))
def test_each_live_screen_equals_a_fresh_page(open_game, later, name, seed):
    room, random = open_game(name, seed), Random(f"{name} {seed}")
    phones = [Tab(pupil, room.id, python=n == 2) for n, pupil in enumerate(room.pupils)]
    desk = Tab(room.host, room.id, "controls")
    tabs = [
        *phones,
        desk,
        Tab(room.host, room.id, "projector"),
        Tab(room.host, room.id, "projector", True),
    ]
    for _ in range(90):
        tab = random.choice(tabs)
        in_flight = tab.take() if random.random() < 0.3 else ""  # which a reply may overtake
        match random.choices(["move", "command", "wait", "resume", "seats"], [12, 4, 2, 2, 1])[0]:
            case "move":
                move(room, tab if tab in phones else random.choice(phones), random)
            case "command":
                command(room, desk, random)
            case "wait":
                later(random.choice([1, 7, 31]))
            case "resume":
                desk.press("resume")
            case "seats" if len(room.pupils) > 3:
                desk.press(f"seats/3/{random.choice(['remove', 'let_back'])}")
                desk.press("seats/0/rename", name=f"Anna {random.randrange(9)}")
            case "seats" if not (room.now.round.over or room.now.locked):
                room.join("Late")
        tab.show(in_flight)
        for tab in random.sample(tabs, 2):  # the others fall behind, as phones do
            assert_fresh(tab)


def test_a_part_that_a_reply_changed_and_that_changed_back_is_sent_again(open_room):
    room = open_room()
    desk = Tab(room.host, room.id, "controls")
    desk.show(desk.take())
    desk.press("pause")
    room.host.rooms.change(room.id, pauses.resume)
    assert_fresh(desk)


def test_the_projector_counts_down_to_whoever_has_the_longest(open_game, later):
    room = open_game("asked at jumps")
    room.host.read(f"/t/{room.id}/wall")
    later(10)
    room.pupils[0].move(room.id)  # onto a ladder, so the 30 s to roll become 60 s to answer
    assert ">1:00</span>" in room.host.read(f"/t/{room.id}/wall")
    later(15)
    assert ">0:45</span>" in room.host.read(f"/t/{room.id}/wall")
