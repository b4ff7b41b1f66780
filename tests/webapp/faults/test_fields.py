"""No route answers 500, whoever asks and whatever the fields hold.

Most requests are sound but for a field or two, so that they get past the first check.
"""

import html
import io
import random
import re
from urllib.parse import quote

import pytest
from werkzeug.datastructures import MultiDict

from tests.launcher import take_seeds_from
from tests.webapp.classroom import Classroom
from tests.webapp.visitors import HTMX, Visitor, fields_of, text_of
from webapp.views.teacher import path as teacher_path
from webapp.web import folders

SEEDS = [8]
JUNK = [
    *["", " ", "0", "-1", "-0", "1.5", "1e9", "nan", "999", "2147483648", "9" * 19, "9" * 5000],
    *["ç€😀", "٣", "²", "\x00", "\u202e", "a\r\nb", "%s%(x)s{0}", "<b>'\"", "=1+1", "x" * 20_000],
    *["-1,-1", "99,99", "٣,٣", "1,", "{1: 2", "[" * 500, "0.999", "accept 999999999 blau"],
]
SOUND = {
    "move": ["roll", "answer", "undo", ""],
    "view": ["play", "wall", "desk"],
    "cell": ["0,0", "0,1"],
    "selected": ["0,0", "1,1"],
    "at": ["0", "1", "1.1"],
    "verdict": ["accept 0 blau", "reject 0 vermell", "accept 1 vermell"],
    "way": ["turns", "at-once", "race"],
    "edit": ["add", "jump", "size", "paste", "trim", "undo", "redo", "name", "rules"],
    "kind": ["snakes", "gems"],
    "modules": ["taulers", "match3"],
    "how": ["new", "upload", "course"],
    "lines": ["t = TaulerSE(9, {})", "t[0]"],
}
GAMES = {
    "snakes": ("snakes", {"chances": "on"}),
    "questions": ("snakes", {"pack": "sums-1", "way": "at-once"}),
    "typing": ("snakes", {"pack": "sums-1", "way": "at-once", "typed": "on"}),
    "gems": ("gems", {}),
}
# Each of these is tried until it has been carried out.
MAKE_A_STEP = {"play.move", "controls.stand_in", "quiz.overrule"}
SWITCHES = {"switching.to_a_game", "teaching.switch"}
BETWEEN_ROUNDS = SWITCHES | {"play.again", "controls.way", "controls.options"}
IN_A_ROUND = {"controls.command", "controls.settings", "pupils.command", "pupils.rename"}
MATTER = MAKE_A_STEP | BETWEEN_ROUNDS | IN_A_ROUND | {"play.hint"}


def field_names():
    """Every name that a template sends or that a view reads."""
    pages = "".join(p.read_text("utf-8") for p in folders.resource("templates").rglob("*.html"))
    code = "".join(p.read_text("utf-8") for p in folders.PACKAGE.rglob("*.py"))
    read = r'(?:form, |args, |(?:form|args|values)(?:\.get\(|\[))"(\w+)"|"(\w+)" in (?:form|req)'
    names = re.findall(r'name="([\w-]+)"', pages) + [a or b for a, b in re.findall(read, code)]
    return sorted({*names, "who-0", "name-0", "colour-1", "from", "to"} - {"csrf_token", "stream"})


NAMES = field_names()


class World:
    """A room, a game at one screen, a board and a pack, all of them the teacher's."""

    def __init__(self, app, kind, options):
        self.app, self.kind, self.options = app, kind, options
        self.host, self.outsider = Visitor(app), Visitor(app, "es")
        self.host.get(teacher_path(app))
        self.room = Classroom(app, kind, host=self.host, **options)
        self.solo = self.host.start(kind, options)
        self.board = self.host.post("/boards", how="course").location.split("/")[2]
        self.pack = self.host.post("/packs", id=self.room.id[:12]).location
        self.host.post(self.pack, text="2 + 2", right="4")
        self.question = re.search(r"/questions/(\w+)", self.host.read(self.pack))[1]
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

    def steps(self):
        return sum(game.last.number for game in self.room.table.games)

    def intact(self):
        pages = f"/t/{self.room.id}/invite", f"/boards/{self.board}/file", f"{self.pack}/file"
        return all(self.host.get(page).status_code == 200 for page in (*pages, f"/t/{self.solo}"))

    def path(self, rule, table, chance):
        game, room = table.games and table.games[0], self.room.table.room
        keys = {"room.watch": room.watch_key, "controls.assist": room.desk_key}
        real = {
            "table_id": table.id,
            "game_id": game and game.id,
            "turn": game and game.turns.number,
            "board_id": self.board,
            "pack_id": self.room.id[:12],
            "kind_name": self.kind,
            "code": room.code,
            "number": chance.randrange(2),
            "key": keys.get(rule.endpoint, self.question),
        }

        def fill(match):
            if chance.random() < 0.12:
                return quote(chance.choice(JUNK)[:5000], safe="")
            if words := re.match(r"any\((.*)\)", match[1]):
                return chance.choice(words[1].split(", "))
            return str(real.get(match[1].split(":")[-1], "x"))

        return re.sub("<(.*?)>", fill, rule.rule)

    def fields(self, rule, table, chance, seen):
        fields = MultiDict(self.options | {"squares": "30", "text": "5 + 5", "right": "10"})
        if table.games:
            game = table.games[0]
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


def send(world, who, rule, method, chance, seen):
    """Makes one request, and says whether it was carried out."""
    visitor = world.people[who]
    alone = who == 0 and chance.random() < 0.3
    table = visitor.tables.get(world.solo if alone else world.room.id)
    path, fields = world.path(rule, table, chance), world.fields(rule, table, chance, seen)
    sent = str([(name, str(value)[:30]) for name, value in fields.items(multi=True)])
    headers = chance.choice([HTMX, {}])
    must_step = rule.endpoint in MAKE_A_STEP  # selecting a gem is neither refused nor a move
    before = must_step and world.steps()
    if method == "GET":
        reply = visitor.get(path, query_string=fields, headers=headers)
    else:
        fields["csrf_token"] = visitor.token
        if chance.random() < 0.2:
            content = io.BytesIO(chance.choice(JUNK).encode())
            fields["file"] = content, chance.choice(["a.csv", "ç.xlsx", ".json", ""])
        reply = visitor.client.post(path, data=fields, headers=headers)
    assert reply.status_code < 500, f"{method} {path[:99]} by {who}: {sent}"
    if reply.mimetype == "text/html":  # real values, for later requests
        for name, value in re.findall(r'name="([\w-]+)" value="(.*?)"', text_of(reply)):
            seen[name] = [*seen.get(name, [])[-5:], html.unescape(value)]
    try:
        refusal = visitor.refusal_of(reply)  # which also asks for the page that follows
    except AssertionError as error:
        error.add_note(f"after {path[:99]}: {sent}")
        raise
    return not refusal and (not must_step or world.steps() > before)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_no_route_answers_500(start_app, monkeypatch, tmp_path, game, seed):
    app = start_app(NEW_TABLES_EACH=9999, TABLES_EACH=9999, CODE_TRIES_EACH=9999)
    (tmp_path / "seed").write_text(f"{game} {seed}")
    take_seeds_from(tmp_path / "seed", monkeypatch.setattr)
    chance, seen, accepted = random.Random(f"{game} {seed}"), {}, set()
    matter = MATTER if game == "typing" else MATTER - {"quiz.overrule"}
    world = World(app, *GAMES[game])
    routes = [(r, m) for r in app.url_map.iter_rules() for m in ("GET", "POST") if m in r.methods]
    if game != "snakes":  # the other routes are the same for every game
        routes = [(r, m) for r, m in routes if re.match("/(t|j|w|new|host)/", r.rule)]
    chance.shuffle(routes)
    for rule, method in routes:
        route, matters = (rule.endpoint, method), method == "POST" and rule.endpoint in matter
        for _ in range(30 if matters else 1):
            if matters:
                world = World(app, *GAMES[game])
                world.prepare_for(rule.endpoint)
            for who in 0, 0, 0, 0, 1, 1, 2:
                if send(world, who, rule, method, chance, seen):
                    accepted.add(route)
                if "delete" in rule.rule and method == "POST" and not world.intact():
                    world = World(app, *GAMES[game])
            if route in accepted:
                break
        table = world.room.table
        spoilt = table.over or not table.games or table.paused_at or len(table.players) != 2
        if spoilt or table.room.assistants:
            for page in "", "/wall", "/desk":
                for visitor in world.people:
                    assert visitor.get(f"/t/{table.id}{page}").status_code < 500, rule
            world = World(app, *GAMES[game])
    # Or the junk never reached the code that matters.
    assert {endpoint for endpoint in matter if (endpoint, "POST") not in accepted} == set()
    assert len(accepted) > 0.7 * len(routes)
