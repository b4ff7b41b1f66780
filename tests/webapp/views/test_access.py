"""Every route of a room, as its host, a player and an outsider."""

import re

import pytest

from tests.webapp.visitors import Visitor

HOST = {"host"}
AFTERWARDS = "reports.ask_again", "links.make", "mistakes.page", "mistakes.practise"
# Who each route lets in. A new route fails the first test until it has a line here.
ROUTES = {
    ("GET", "play.page"): {"host", "player"},
    ("POST", "play.move"): {"player"},
    ("POST", "play.again"): HOST,
    ("POST", "play.hint"): {"player"},
    ("POST", "play.token"): {"player"},
    ("GET", "gems.challenge"): set(),  # never in a room
    ("GET", "home.delete"): set(),  # nor these
    ("POST", "home.delete"): set(),
    ("POST", "hosting.share"): set(),  # for whoever is both
    ("GET", "hosting.invite"): HOST,
    ("GET", "hosting.projector"): HOST,
    ("GET", "controls.page"): HOST,
    ("GET", "controls.assist"): set(),  # without the key
    ("POST", "controls.start"): HOST,
    ("POST", "controls.command"): HOST,
    ("POST", "controls.settings"): HOST,
    ("POST", "controls.stand_in"): HOST,
    ("POST", "controls.mode"): HOST,
    ("POST", "controls.change_team"): HOST,
    ("POST", "controls.count_teams"): HOST,
    ("POST", "controls.shuffle_teams"): HOST,
    ("GET", "controls.options"): HOST,
    ("POST", "controls.options"): HOST,
    ("GET", "controls.delete"): HOST,
    ("POST", "controls.delete"): HOST,
    ("GET", "switching.name"): HOST,
    ("POST", "switching.name"): HOST,
    ("GET", "switching.page"): HOST,
    ("POST", "switching.to_a_game"): HOST,
    ("POST", "teaching.switch"): HOST,
    ("GET", "pupils.page"): HOST,
    ("POST", "pupils.rename"): HOST,
    ("POST", "pupils.command"): HOST,
    ("POST", "pupils.change_pin"): HOST,
    ("POST", "pupils.give_back"): HOST,
    ("POST", "pupils.same"): HOST,
    ("GET", "results.scores"): HOST,
    ("GET", "odds.swings"): {"host", "player"},
    ("GET", "duel.decider"): set(),  # test_duel.py gives it a finished duel
    ("POST", "quiz.overrule"): HOST,
    ("GET", "reports.answers"): HOST,
    ("GET", "reports.answers_file"): HOST,
    ("POST", "reports.correct"): HOST,
    ("POST", "reports.add_to_pack"): set(),  # test_corrections.py gives it an answer to add
    ("POST", "reports.ask_again"): HOST,
    ("GET", "classes.page"): HOST,
    ("GET", "classes.file"): HOST,
    ("GET", "classes.pupil"): HOST,
    ("GET", "links.page"): HOST,
    ("POST", "links.make"): HOST,
    ("POST", "links.close"): HOST,
    ("GET", "lists.page"): HOST,
    ("POST", "lists.page"): HOST,
    ("GET", "lists.cards"): HOST,
    ("GET", "mistakes.page"): {"player"},
    ("POST", "mistakes.practise"): {"player"},
    ("GET", "steps.games"): {"host", "player"},
    ("GET", "steps.page"): {"host", "player"},
    ("GET", "steps.doctest"): {"host", "player"},
    ("POST", "steps.branch"): set(),  # for the teacher
    ("GET", "following.news"): {"player"},
    ("GET", "teaching.code"): {"host"},
    ("GET", "teaching.collect"): set(),  # these three are the workshop's, whose tests try them
    ("POST", "teaching.put_on_the_projector"): set(),
    ("POST", "teaching.settings"): set(),
    ("GET", "stepping.page"): set(),  # test_stepping.py puts some code on the projector
    ("POST", "stepping.failures"): HOST,
    ("POST", "stepping.without_the_name"): HOST,
    ("POST", "marking.of_a_room"): set(),  # marking/test_rooms.py gives it code to mark
    ("POST", "tournament.work"): HOST,
    ("POST", "tournament.answer"): HOST,
    ("POST", "tournament.begin"): HOST,
    ("POST", "show.beat"): set(),  # tournament/test_show.py gives these five a heat
    ("POST", "show.skip"): set(),
    ("POST", "show.pause"): set(),
    ("POST", "show.code"): set(),
    ("GET", "show.replay"): set(),
}


def test_every_route_of_a_room_is_listed(app):
    assert set(ROUTES) == {
        (method, rule.endpoint)
        for rule in app.url_map.iter_rules()
        for method in rule.methods & {"GET", "POST"}
        if "room_id" in rule.arguments
    }


def room_for(open_room, endpoint):
    """A room, and a form, that give the route no other reason to refuse."""
    if endpoint in ("quiz.overrule", "reports.correct", *AFTERWARDS):
        room = open_room(pack="sums-1", typed="on")
        for pupil in room.pupils:
            pupil.move(room.id, move="answer", answer="wrong")
        if endpoint in AFTERWARDS:
            room.command("end")
            return room, {"pack": "sums-1"}
        wording = re.search(r'"wording" value="(\w+)"', room.host.read(f"/t/{room.id}/answers"))
        return room, {"verdict": "accept 0 blau", "wording": wording[1], "count": "right"}
    if "team" in endpoint:
        return open_room(mode="builders", start=False), {"change": "0 1", "team_count": "3"}
    room = open_room()
    form = room.pupils[0].turn(room.id) | {"move": "roll", "mode": "turns", "name": "New"}
    form |= {"pin": "4821", "same": f"{room.id} 0"}
    if "switch" in endpoint:
        form |= {"kind": "snakes", "modules": "taulers", "ending": "0"}
    if endpoint.startswith("tournament."):
        return room, {"bot": "duel_bot", "house": "on", "ending": "0", "move": "0", "answers": "[]"}
    if endpoint.startswith("stepping."):
        answer, asked = '{"replies": [], "stopped": false}', '{"texts": [], "sources": []}'
        return room, {"answer": answer, "asked": asked}
    if endpoint == "lists.page":
        return room, {"names": "Anna Puig"}
    if endpoint == "play.token":
        room.command("end")
        room.command("lobby")
        return room, {"token": "star"}
    if endpoint in ("play.again", "controls.mode", "controls.options"):
        room.command("end")
    return room, form | ({"move": "blau"} if endpoint == "controls.stand_in" else {})


@pytest.mark.parametrize(("method", "endpoint"), ROUTES)
def test_a_route_lets_in_those_that_it_should(app, open_room, method, endpoint):
    room, form = room_for(open_room, endpoint)
    name = "end" if endpoint == "controls.command" else "remove"
    values = {
        "room_id": room.id,
        "game_id": room.game.id if room.now.round.games else "",
        "name": name,
    }
    values |= {"number": 1, "turn": 0, "key": "match3", "by": "pupil"}
    values |= {"heat_id": "none", "entrant": 0, "which": "best"}
    arguments = next(app.url_map.iter_rules(endpoint)).arguments
    path = app.url_map.bind("").build(endpoint, {name: values[name] for name in arguments})

    for role, visitor in (
        ("outsider", Visitor(app)),
        ("player", room.pupils[0]),
        ("host", room.host),
    ):
        before = room.now
        response = visitor.get(path) if method == "GET" else visitor.post(path, form)
        if role in ROUTES[method, endpoint]:
            assert response.status_code in (200, 303), role
            assert visitor.refusal_of(response) == "", role
        elif endpoint == "play.page":
            assert response.location == room.link
        elif endpoint == "following.news":
            assert response.json == {}
        else:
            assert response.status_code in (403, 404), role
            assert room.now is before
