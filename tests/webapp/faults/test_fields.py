"""No route answers 500, whoever asks and whatever the fields hold.

Most requests are sound but for a field or two, so that they get past the first check.
Every route is tried until it carries a request out, in a game's world or in a scene of its own.
"""

import html
import io
import random
import re
from urllib.parse import quote

import pytest
from werkzeug.datastructures import MultiDict

from tests.launcher import take_seeds_from
from tests.variants import variants
from tests.webapp.classroom import Classroom
from tests.webapp.faults.scenes import SCENES
from tests.webapp.visitors import HTMX, Visitor, fields_of, text_of
from webapp.rooms import pauses
from webapp.views.teacher import path as teacher_path
from webapp.web import folders

SEEDS = [8]
TRIES = 30
ASKERS = 0, 0, 0, 0, 1, 1, 2  # the host, a pupil and an outsider
NO_LIMITS = {"NEW_TABLES_EACH": 9999, "TABLES_EACH": 9999, "CODE_TRIES_EACH": 9999}
JUNK = [
    *["", " ", "0", "-1", "-0", "1.5", "1e9", "nan", "999", "2147483648", "9" * 19, "9" * 5000],
    *["ç€😀", "٣", "²", "\x00", "\u202e", "a\r\nb", "%s%(x)s{0}", "<b>'\"", "=1+1", "x" * 20_000],
    *["-1,-1", "99,99", "٣,٣", "1,", "{1: 2", "[" * 500, "0.999", "accept 999999999 blau"],
]
SOUND = {
    "move": ["roll", "answer", "undo", ""],
    "view": ["play", "projector", "controls"],
    "cell": ["0,0", "0,1"],
    "selected": ["0,0", "1,1"],
    "at": ["0", "1", "1.1"],
    "verdict": ["accept 0 blau", "reject 0 vermell", "accept 1 vermell"],
    "mode": ["turns", "at-once", "race"],
    "edit": ["add", "jump", "size", "paste", "trim", "undo", "redo", "name", "rules"],
    "kind": ["snakes", "gems"],
    "modules": ["taulers", "match3"],
    "chapter": ["course"],
    "how": ["new", "upload", "course"],
    "lines": ["t = TaulerSE(9, {})", "t[0]"],
}
GAMES = {
    "snakes": ("snakes", {"chances": "on"}),
    "questions": ("snakes", {"pack": "sums-1", "mode": "at-once"}),
    "typing": ("snakes", {"pack": "sums-1", "mode": "at-once", "typed": "on"}),
    "gems": ("gems", {}),
    "revision": ("snakes", {"pack": "sums-1", "mode": "own-pace"}),
    "gems revision": ("gems", {"pack": "sums-1", "mode": "own-pace"}),
}
# Each of these is tried in a new room, since it changes the one that it finds.
MAKE_A_STEP = {"play.move", "controls.stand_in", "quiz.overrule"}
SWITCHES = {"switching.to_a_game", "teaching.switch"}
BETWEEN_ROUNDS = SWITCHES | {"play.again", "controls.mode", "controls.options"}
IN_A_ROUND = {"controls.command", "controls.settings", "pupils.command", "pupils.rename"}
MATTER = MAKE_A_STEP | BETWEEN_ROUNDS | IN_A_ROUND | {"play.hint", "controls.start"}
IN_SCENES = set().union(*SCENES.values())


def field_names():
    """Every name that a template sends or that a view reads."""
    pages = "".join(p.read_text("utf-8") for p in folders.resource("templates").rglob("*.html"))
    code = "".join(p.read_text("utf-8") for p in folders.PACKAGE.rglob("*.py"))
    read = r'(?:form, |args, |(?:form|args|values)(?:\.get\(|\[))"(\w+)"|"(\w+)" in (?:form|req)'
    names = re.findall(r'name="([\w-]+)"', pages) + [a or b for a, b in re.findall(read, code)]
    return sorted({*names, "who-0", "name-0", "colour-1", "from", "to"} - {"csrf_token", "stream"})


NAMES = field_names()


class World:
    """A room and a game at one screen, both of them the teacher's."""

    def __init__(self, app, kind, options):
        self.app, self.kind, self.options = app, kind, options
        self.host, self.outsider = Visitor(app), Visitor(app, "es")
        self.host.get(teacher_path(app))
        self.room = Classroom(app, kind, host=self.host, **options)
        self.solo = self.host.start(kind, options)
        self.people = [self.host, self.room.pupils[0], self.outsider]
        self.act(self.room.pupils[1])

    def act(self, pupil):
        pupil.move(self.room.id, **self.answer())

    def answer(self):
        if "typed" in self.options:
            return {"move": "answer", "answer": "wrong"}
        return {"choice": "0"} if "pack" in self.options else {}

    def prepare_for(self, endpoint):
        """Brings a new room to where the route has something to do."""
        if endpoint in BETWEEN_ROUNDS:
            self.room.command("end")
        elif endpoint == "quiz.overrule":
            self.act(self.room.pupils[0])
        elif endpoint == "controls.start":
            self.room.command("end")
            self.room.command("lobby")

    def steps(self):
        return sum(game.last.number for game in games_in(self.room.now))

    def intact(self):
        pages = f"/t/{self.room.id}/invite", f"/t/{self.solo}"
        return all(self.host.get(page).status_code == 200 for page in pages)

    def ids(self, rule, asked, chance):
        game, room = next(iter(games_in(asked)), None), self.room.now
        keys = {"hosting.watch": room.watch_key, "controls.assist": room.controls_key}
        return {
            "room_id": asked.id,
            "game_id": game and game.id,
            "turn": game and game.turns.number,
            "game_name": self.kind,
            "code": room.code,
            "number": chance.randrange(2),
            "key": keys.get(rule.endpoint, "match3"),  # or else an exercise's
            "heat_id": "none",  # this room has held no tournament
            "entrant": 0,
        }

    def fields(self, rule, asked, chance):
        fields = MultiDict(self.options | {"squares": "30", "text": "5 + 5", "right": "10"})
        for game in games_in(asked)[:1]:
            fields.update({"game": game.id, "turn": game.turns.number})
            if self.kind == "gems" and not game.turns.over:
                fields.update(fields_of(game.state.legal_moves()[0]))
            if rule.endpoint == "controls.stand_in":
                fields[chance.choice(["move", "skip"])] = chance.choice(["", *game.turns.sides])
            if rule.endpoint == "play.move" and chance.random() < 0.7:
                fields.update(self.answer())
        if rule.endpoint == "pupils.rename":
            fields["name"] = "Ona"
        if rule.endpoint.startswith("links."):
            fields["pack"] = "sums-1"
        return fields


def games_in(room):
    return getattr(room.activity, "games", ())


def address(rule, ids, chance):
    """Fill in a rule with real ids or, now and then, with junk. Also say whether all are real."""
    junk = []

    def fill(match):
        converter, _, name = match[1].rpartition(":")
        if words := re.match(r"any\((.*)\)", converter):
            real = ids.get(name) or chance.choice(words[1].split(", "))
        else:
            assert ids.get(name) is not None, (
                f"{rule.endpoint} needs a real {name}: give it a scene"
            )
            real = ids[name]
        if chance.random() < 0.12:
            junk.append(name)
            return quote(chance.choice(JUNK)[:5000], safe="")
        return str(real)

    return re.sub("<(.*?)>", fill, rule.rule), not junk


def spoil(fields, chance, seen):
    for name in [*chance.sample(NAMES, chance.choice([0, 5, 20])), *SOUND]:
        if name not in fields and chance.random() < 0.5:
            fields[name] = chance.choice(SOUND.get(name) or seen.get(name) or ["1"])
    for name in chance.sample([*fields], 2) + chance.sample(NAMES, chance.choice([0, 3, 12])):
        match chance.randrange(4):
            case 0:
                fields.poplist(name)
            case 1:
                fields.setlist(name, [chance.choice(JUNK), *fields.getlist(name)])
            case 2:
                fields.add(name, chance.choice(JUNK))
            case 3 if name != "game":
                fields[name] = chance.choice(JUNK)
    return fields


def send(visitor, rule, method, ids, fields, chance, seen, done=""):
    """Makes one request, and says whether it was carried out. `done` is a notice of success."""
    path, is_real = address(rule, ids, chance)
    fields = spoil(MultiDict(fields), chance, seen)
    sent = str([(name, str(value)[:30]) for name, value in fields.items(multi=True)])
    headers = chance.choice([HTMX, {}])
    if method == "GET":
        reply = visitor.get(path, query_string=fields, headers=headers)
    else:
        fields["csrf_token"] = visitor.token
        if chance.random() < 0.2:
            content = io.BytesIO(chance.choice(JUNK).encode())
            fields["file"] = content, chance.choice(["a.csv", "ç.xlsx", ".json", ""])
        reply = visitor.client.post(path, data=fields, headers=headers)
    assert reply.status_code < 500, f"{method} {path[:99]}: {sent}"
    if reply.mimetype == "text/html":  # real values, for later requests
        for name, value in re.findall(r'name="([\w-]+)" value="(.*?)"', text_of(reply)):
            seen[name] = [*seen.get(name, [])[-5:], html.unescape(value)]
    try:
        refusal = visitor.refusal_of(reply)  # which also asks for the page that follows
    except AssertionError as error:
        error.add_note(f"after {path[:99]}: {sent}")
        raise
    return is_real and refusal in ("", done)


def send_in(world, who, rule, method, chance, seen):
    visitor = world.people[who]
    alone = who == 0 and chance.random() < 0.3
    asked = visitor.rooms.get(world.solo if alone else world.room.id)
    ids, fields = world.ids(rule, asked, chance), world.fields(rule, asked, chance)
    must_step = rule.endpoint in MAKE_A_STEP  # selecting a gem is neither refused nor a move
    before = must_step and world.steps()
    carried_out = send(visitor, rule, method, ids, fields, chance, seen)
    return carried_out and (not must_step or world.steps() > before)


def afresh(fields):
    """A file can be sent only once, so a scene gives the function that makes it."""
    return [(name, value() if callable(value) else value) for name, value in fields.items()]


def routes_of(app):
    return [(r, m) for r in app.url_map.iter_rules() for m in ("GET", "POST") if m in r.methods]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", variants(GAMES, usual=["snakes"]))
@pytest.mark.slow
def test_no_route_answers_500(start_app, monkeypatch, tmp_path, game, seed):
    app = start_app(**NO_LIMITS)
    (tmp_path / "seed").write_text(f"{game} {seed}")
    take_seeds_from(tmp_path / "seed", monkeypatch.setattr)
    chance, seen, never_reached = random.Random(f"{game} {seed}"), {}, []
    matter = MATTER if game == "typing" else MATTER - {"quiz.overrule"}
    world = World(app, *GAMES[game])
    # The routes outside a room are the same for every game.
    routes = [
        (r, m)
        for r, m in routes_of(app)
        if re.match("/(t|j|w|new|host)/", r.rule)
        or (game == "snakes" and r.endpoint not in IN_SCENES)
    ]
    chance.shuffle(routes)
    for rule, method in routes:
        matters, reached = method == "POST" and rule.endpoint in matter, False
        must_reach = matters or rule.endpoint not in IN_SCENES
        for attempt in range(TRIES if must_reach else 1):
            if matters or attempt:
                world = World(app, *GAMES[game])
                world.prepare_for(rule.endpoint)
            for who in ASKERS:
                reached |= send_in(world, who, rule, method, chance, seen)
                if "delete" in rule.rule and method == "POST" and not world.intact():
                    world = World(app, *GAMES[game])
            if reached:
                break
        if must_reach and not reached:
            never_reached.append(f"{method} {rule.rule}")
        asked = world.room.now
        spoilt = not pauses.is_running(asked) or len(asked.players) != 2
        if spoilt or asked.assistants:
            for page in "", "/wall", "/desk":
                for visitor in world.people:
                    assert visitor.get(f"/t/{asked.id}{page}").status_code < 500, rule
            world = World(app, *GAMES[game])
    assert not never_reached, f"never carried out: {sorted(never_reached)}"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("set_up", SCENES, ids=lambda set_up: set_up.__name__)
@pytest.mark.slow
def test_no_route_of_a_scene_answers_500(start_app, set_up, seed):
    app = start_app(**NO_LIMITS)
    chance, seen, never_reached = random.Random(f"{set_up.__name__} {seed}"), {}, []
    routes = [(rule, method) for rule, method in routes_of(app) if rule.endpoint in SCENES[set_up]]
    assert {rule.endpoint for rule, _method in routes} == SCENES[set_up]
    scene = None
    for rule, method in routes:
        for _ in range(TRIES):
            scene = scene or set_up(app)
            people, ids, fields, done = scene
            replies = [
                send(people[who], rule, method, ids, afresh(fields), chance, seen, done)
                for who in ASKERS
            ]
            if method == "POST":  # which may have spoilt it
                scene = None
            if any(replies):
                break
        else:
            never_reached.append(f"{method} {rule.rule}")
    assert not never_reached, f"never carried out: {never_reached}"
