"""Someone with a browser of their own, but no JavaScript."""

import html
import re

from core.game import Move
from core.questions.moves import GoOn
from core.snakes.duel.game import Keep
from core.snakes.revision import Pick

HTMX = {"HX-Request": "true"}


def text_of(response):
    return html.unescape(response.get_data(as_text=True))


def notice_in(page):
    """The words in the message area of a page, or of a reply to htmx."""
    area = re.search(r'(?:id="|hx-target="#)notice"[^>]*>(.*?)</(?:div|hx-partial)>', page, re.S)
    return html.unescape(re.sub("<.*?>", " ", area[1])).strip() if area else ""


def refusal_of(reply):
    """Why htmx's request was refused, or "". In a room a refusal's status is 200 too."""
    assert reply.status_code != 303, "the reason is on the next page: use Visitor.refusal_of"
    return notice_in(reply.text) or ("" if reply.status_code == 200 else reply.status)


def accepted(reply):
    assert not refusal_of(reply), f"refused: {refusal_of(reply)}"
    return reply


def refused(reply):
    """The reason, for a test that expects a refusal."""
    assert refusal_of(reply), "it was accepted"
    return refusal_of(reply)


class Visitor:
    def __init__(self, app, language="en"):
        self.app = app
        self.client = app.test_client()
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.take_token()

    def take_token(self):
        self.token = re.search(r'name="csrf_token" value="(.*?)"', self.read("/"))[1]

    @property
    def rooms(self):
        return self.app.extensions["rooms"]

    def get(self, path, **options):
        return self.client.get(path, **options)

    def read(self, path):
        return text_of(self.client.get(path, follow_redirects=True))

    def post(self, path, fields=(), headers=None, **more):
        data = {"csrf_token": self.token, **dict(fields), **more}
        return self.client.post(path, data=data, headers=headers)

    def refusal_of(self, reply):
        """Why any request was refused, or "". A form is sent back to its room to read why."""
        if reply.status_code >= 400:
            return refusal_of(reply)
        if target := reply.location or reply.headers.get("HX-Redirect"):
            page = self.get(target, follow_redirects=True)
            assert page.status_code < 500, target
            if not target.startswith("/t/"):  # elsewhere, a message says what was done
                return ""
            reply = page
        return notice_in(reply.text) if reply.mimetype == "text/html" else ""

    def start(self, kind, fields=(), **more):
        """Starts a game at one screen, and gives its room's id."""
        response = self.post(f"/new/{kind}", fields, **more)
        assert response.status_code == 303, text_of(response)
        return response.location.split("/")[2]

    def game(self, room_id):
        """The game that this visitor's screen shows."""
        return self.rooms.get(room_id).round.game(self.turn(room_id)["game"])

    def turn(self, room_id):
        """The hidden fields that say which turn the screen is showing."""
        page = self.read(f"/t/{room_id}")
        return dict(re.findall(r'type="hidden" name="(game|turn)" value="(.*?)"', page))

    def move(self, room_id, **fields):
        """Sends the given fields or, with none, the first legal move. A refusal fails the test."""
        return accepted(self.try_move(room_id, **fields))

    def try_move(self, room_id, **fields):
        fields = fields or fields_of(self.game(room_id).state.legal_moves()[0])
        return self.post(f"/t/{room_id}/moves", self.turn(room_id) | fields, HTMX)

    def play_out(self, room_id):
        for _ in range(3000):
            self.rooms.alarm.tick()
            if self.rooms.get(room_id).round.over:
                return
            game = self.game(room_id)
            if game.sides[game.turns.waiting[0]].seats:  # or the computer rolls again
                self.move(room_id)
        raise AssertionError("the game didn't end")


def fields_of(move: Move):
    if hasattr(move, "p"):
        return {"selected": "{},{}".format(*move.p), "cell": "{},{}".format(*move.q)}
    if isinstance(move, Keep):
        return {"die": str(move.die)}
    if isinstance(move, Pick):
        return {"die": str(move.value)}
    return {"move": "continue" if move == GoOn() else "roll"}
