"""Sets up, over HTTP, what some routes need before they can do anything.

A scene names its endpoints, and gives real ids for their addresses and sound fields to send.
"""

import base64
import html
import io
import json
import re
from typing import NamedTuple

from PIL import Image

from core.marking.runner.jobs import Runner
from tests.homework import as_csv, from_moodle, worksheet_of, zipped
from tests.solutions import answer_of, replies_to
from tests.students import sources
from tests.webapp.classroom import Classroom
from tests.webapp.course.authoring.authors import CLASS, saved
from tests.webapp.course.tournament.arena import Arena
from tests.webapp.course.workshop.pupils import left_in_the_browser, run_tests, write
from tests.webapp.visitors import Visitor
from webapp.views.teacher import path as teacher_path

SCENES = {}


class Scene(NamedTuple):
    people: list[Visitor]  # whoever the routes are for, someone near them, and an outsider
    ids: dict[str, object]
    fields: dict[str, object]
    done: str = ""  # a notice that tells of success, where any other is a refusal


def scene(endpoints):
    def register(set_up):
        SCENES[set_up] = set(endpoints.split())
        return set_up

    return register


def people(first, second=None):
    return [first, second or Visitor(first.app), Visitor(first.app, "es")]


def found(pattern, page):
    return html.unescape(re.search(pattern, page)[1])


def hidden(name, page):
    return found(rf'name="{name}" value="(.*?)"', page)


def new_pack(owner):
    """Make a pack with one question, and give its id."""
    pack_id = hidden("id", owner.read("/packs"))
    owner.post(owner.post("/packs", id=pack_id, name="Sums").location, text="2 + 2", right="4")
    return pack_id


def wrongly_answered(app):
    """Give a room whose pupils have each typed a wrong answer."""
    host = Visitor(app)
    room = Classroom(app, host=host, pack=new_pack(host), mode="at-once", typed="on")
    for pupil in room.pupils:
        pupil.move(room.id, move="answer", answer="four")
    return room


@scene("static")
def static_file(app):
    visitor = Visitor(app)
    version, filename = re.search(r'"/static/(\w+)/(.*?\.css)"', visitor.read("/")).groups()
    return Scene(people(visitor), {"version": version, "filename": filename}, {})


@scene("runtime.file")
def python_for_the_browser(app):
    return Scene(people(Visitor(app)), {"name": "pyodide-lock.json"}, {})


@scene("teacher.enter")
def teachers_link(app):
    return Scene(people(Visitor(app)), {"key": teacher_path(app).rpartition("/")[2]}, {})


@scene("boards.editor boards.edit boards.copy boards.delete boards.file odds.printed")
def board(app):
    owner = Visitor(app)
    board_id = owner.post("/boards", how="course").location.split("/")[2]
    return Scene(people(owner), {"board_id": board_id}, {"squares": "30"})


@scene("duel.decider")
def finished_duel(app):
    owner = Visitor(app)
    room_id = owner.post("/duel", rival="person", die="20").location.split("/")[2]
    owner.play_out(room_id)
    return Scene(people(owner), {"room_id": room_id}, {})


@scene("odds.simulation")
def short_board(app):
    """Its games are short, so thousands of them are soon played."""
    owner = Visitor(app)
    board_id = owner.post("/boards", how="new", squares="12").location.split("/")[2]
    return Scene(people(owner), {"board_id": board_id}, {})


@scene(
    "packs.editor packs.add packs.rename packs.question packs.change packs.remove "
    "packs.file packs.gift packs.zipped packs.delete packs.move packs.bring_back"
)
def pack(app):
    owner = Visitor(app)
    pack_id = new_pack(owner)
    ids = {"pack_id": pack_id, "key": found(r"/questions/(\w+)", owner.read(f"/packs/{pack_id}"))}
    return Scene(people(owner), ids, {"text": "5 + 5", "right": "10", "to": "1"})


@scene("showing.picture")
def picture(app):
    owner, file = Visitor(app), io.BytesIO()
    Image.new("RGB", (40, 20), "red").save(file, "PNG")
    here = f"/packs/{new_pack(owner)}"
    owner.post(here, text="Colour?", right="red", picture=(io.BytesIO(file.getvalue()), "a.png"))
    return Scene(people(owner), {"digest": found(r"/pictures/(\w+)\.webp", owner.read(here))}, {})


@scene("packs.create packs.preview packs.preview_again packs.confirm")
def previewed_pack(app):
    owner, pasted = Visitor(app), "2 + 2\t4\nNo answer\n3 + 3\t6"
    page = owner.post("/packs/preview", pasted=pasted).text
    fields = {"sealed": hidden("sealed", page)}
    fields |= {"pasted": pasted, "id": hidden("id", owner.read("/packs"))}
    return Scene(people(owner), {}, fields)


@scene("play.token")
def lobby(app):
    room = Classroom(app, start=False)
    token = found(r'name="token"\s+value="(.*?)"', room.pupils[0].read(f"/t/{room.id}"))
    return Scene(people(*room.pupils), {"room_id": room.id}, {"token": token})


@scene("controls.change_team controls.count_teams controls.shuffle_teams")
def lobby_in_teams(app):
    room = Classroom(app, start=False, mode="builders")
    fields = {"change": "0 1", "team_count": "3"}
    return Scene(people(room.host, room.pupils[0]), {"room_id": room.id}, fields)


@scene("pupils.change_pin pupils.give_back pupils.same")
def namesakes(app):
    room = Classroom(app, start=False)
    room.join("Pupil 0")
    fields = {"pin": "4821", "same": f"{room.id} 0"}
    return Scene(people(room.host, room.pupils[0]), {"room_id": room.id, "number": 2}, fields)


@scene("me.page me.still me.noted me.device me.leave")
def signed_in(app):
    room = Classroom(app, start=False)
    mark = found(r"/me/still/(\w+)", room.pupils[0].read("/"))
    return Scene(people(*room.pupils), {"mark": mark}, {"own": "on"})


@scene("lists.new lists.page")
def pasted_list(app):
    room = Classroom(app, start=False)
    fields = {"name": "2n B", "pasted": "Cognoms;Nom\nPuig;Anna"}
    return Scene(people(room.host, room.pupils[0]), {"room_id": room.id}, fields)


@scene("lists.new lists.page lists.cards")
def checked_list(app):
    before = pasted_list(app)
    before.people[0].post("/t/{room_id}/list".format(**before.ids), names="Pau Roca")
    return before._replace(fields={"name": "2n B", "names": "Anna Puig\nPau Roca"})


@scene("odds.swings")
def snakes_under_way(app):
    room = Classroom(app, chances="on")
    room.pupils[0].move(room.id)
    return Scene(people(room.host, room.pupils[0]), {"room_id": room.id}, {})


@scene("gems.challenge gems.accept")
def finished_gems(app):
    player = Visitor(app)
    played = player.start("gems", moves="1")
    player.move(played)
    query = found(r'/gems/challenge\?(.*?)"', player.read(f"/t/{played}/challenge"))
    fields = dict(pair.split("=") for pair in query.split("&"))
    return Scene(people(player), {"room_id": played}, fields)


@scene("quiz.overrule")
def closed_question(app):
    room = wrongly_answered(app)
    desk = room.host.read(f"/t/{room.id}/desk")
    ids = {"room_id": room.id, "game_id": found(r"/overrule/(\w+)", desk)}
    return Scene(people(room.host, room.pupils[0]), ids, {"verdict": hidden("verdict", desk)})


@scene("reports.ask_again reports.correct")
def report(app):
    room = wrongly_answered(app)
    room.command("end")
    answers = f"/t/{room.id}/answers"
    fields = {"wording": hidden("wording", room.host.read(answers)), "count": "right"}
    return Scene(people(room.host, room.pupils[0]), {"room_id": room.id}, fields)


@scene("reports.add_to_pack")
def corrected_report(app):
    before = report(app)
    before.people[0].post("/t/{room_id}/answers/correct".format(**before.ids), before.fields)
    return before._replace(done="The pack “Sums” accepts this answer.")


@scene("mistakes.page mistakes.practise")
def mistakes(app):
    room = wrongly_answered(app)
    room.command("end")
    return Scene(people(room.pupils[0], room.host), {"room_id": room.id}, {})


@scene("practice.page")
def practice_link(app):
    room = Classroom(app, start=False)
    links = room.host.post(f"/t/{room.id}/practice", pack="sums-1").location
    code = found(r'data-practice-url=".*?/p/(\w+)"', room.host.read(links))
    return Scene(people(room.pupils[0], room.host), {"code": code}, {"name": "Ona"})


@scene("play.move")
def practice_under_way(app):
    link = practice_link(app)
    pupil = link.people[0]
    played = pupil.post("/p/{code}".format(**link.ids)).location.split("/")[2]
    return Scene(link.people, {"room_id": played}, pupil.turn(played) | {"choice": "0"})


@scene("workshop.save testing.results testing.explanation")
def exercise(app):
    source = sources("snakes climb")["taulers"]
    fields = {
        "source": source,
        "answer": json.dumps(answer_of("taulers", source)),
        "fault": json.dumps({"kind": "KeyError", "message": "3", "module": "taulers", "line": 2}),
    }
    return Scene(people(Visitor(app)), {"key": "taulers"}, fields)


@scene("workshop.earlier workshop.go_back workshop.relay")
def earlier_version(app):
    pupil = Visitor(app)
    run_tests(pupil, "match3", "class Match3: ...")
    write(pupil, "match3", "pass")
    version_id = found(r"/versions/(\d+)", pupil.read("/workshop/match3/versions"))
    fields = left_in_the_browser(pupil, "match3", "unsent = True")
    return Scene(people(pupil), {"key": "match3", "version_id": version_id}, fields)


@scene("mine.page mine.calls mine.ways mine.difference")
def game_on_a_pupils_class(app):
    pupil = Visitor(app)
    played = pupil.post("/workshop/partida/play").location.rpartition("/")[2]
    pupil.move(played)
    fields = {"at": "1", "report": json.dumps({"came": {"at": 1, "value": "7"}})}
    return Scene(people(pupil), {"key": "partida", "played": played}, fields)


@scene("bots.page bots.game bots.ladder")
def bot_at_play(app):
    answers = json.dumps([{"fault": {"kind": "Stopped", "module": "duel_bot", "line": 1}}])
    fields = {"deal": "0", "rival": "fox", "move": "0", "answers": answers, "source": "x"}
    return Scene(people(Visitor(app)), {"key": "duel_bot"}, fields)


@scene("mine.checks mine.judge")
def game_on_a_chapter(app):
    pupil = Visitor(app)
    played = pupil.post("/workshop/avanca/play").location.rpartition("/")[2]
    pupil.move(played)
    outcomes = [{}, {"value": "99\n"}]
    answer = {"replies": [{}, {"check": "move 1", "outcomes": outcomes}], "stopped": False}
    fields = {
        "game": pupil.rooms.get(played).round.games[0].id,
        "step": "1",
        "answer-avanca": json.dumps(answer),
        "source-avanca": "",
    }
    return Scene(people(pupil), {"key": "avanca", "played": played}, fields)


@scene(
    "teaching.settings teaching.code teaching.put_on_the_projector teaching.collect following.news"
)
def workshop_lesson(app):
    host, pupil = Visitor(app), Visitor(app)
    wall = host.post("/workshop/rooms", modules="match3").location
    pupil.post(found(r'data-join-url=".*?(/j/\w+)"', host.read(wall)), name="Ona")
    pupil.post("/workshop/match3", source="class Match3: ...")
    ids = {"room_id": wall.split("/")[2], "number": 0, "key": "match3"}
    return Scene(people(host, pupil), ids, {"add": "taulers", "shown": "on"})


@scene(
    "tournament.begin tournament.work tournament.answer show.beat show.skip show.pause show.code"
)
def tournament(app):
    arena = Arena(app, "duel_bot", ["first", "first"])
    arena.begin()
    arena.take()
    ids = {"room_id": arena.id, "heat_id": arena.now.activity.id, "entrant": 0}
    fields = {"bot": "duel_bot", "ending": "0", "move": "0", "answers": '[{"value": "1"}]'}
    fields |= {"cue": arena.now.activity.cue, "paused": "on", "seat": "0"}
    return Scene(people(arena.host, arena.pupils[0]), ids, fields)


@scene("show.replay")
def finished_heat(app):
    arena = Arena(app, "gems_bot", ["first", "first"])
    arena.begin()
    while bot := arena.take():
        arena.host.post(bot["address"], move=0, answers="[]")
    arena.to_the_podium()
    ids = {"room_id": arena.id, "heat_id": arena.now.activity.id, "which": "best"}
    return Scene(people(arena.pupils[0], arena.host), ids, {})


@scene("stepping.boards stepping.page stepping.failures stepping.without_the_name")
def code_on_the_projector(app):
    host, pupil = Visitor(app), Visitor(app)
    wall = host.post("/workshop/rooms", modules="match3").location
    pupil.post(found(r'data-join-url=".*?(/j/\w+)"', host.read(wall)), name="Ona")
    pupil.post("/workshop/match3", source="class Match3: ...")
    host.post(wall.replace("wall", "code/0/match3"), shown="on")
    asked = {"sketches": [None, {"rows": [["1"]]}], "texts": ["'Ona'"], "sources": ["ona = 1"]}
    fields = {"asked": json.dumps(asked), "answer": json.dumps(answer_of("match3", "pass"))}
    ids = {"room_id": wall.split("/")[2], "number": 0, "key": "match3"}
    return Scene(people(host, pupil), ids, fields)


def homework():
    return io.BytesIO(zipped(from_moodle(["Pol Rius"]))), "2n B.zip"


@scene("marking.upload")
def homework_to_send(app):
    return Scene(people(Visitor(app)), {}, {"zip": homework, "modules": "match3"})


@scene("marking.link")
def homework_and_class(app):
    room = Classroom(app, start=False)
    room.host.post(f"/t/{room.id}/name", name="2n B")
    here = room.host.post("/marking", zip=homework(), modules="match3").location
    ids = {"marking_id": here.rpartition("/")[2]}
    return Scene(people(room.host, room.pupils[0]), ids, {"class": room.id})


@scene("marking.work")
def homework_to_mark(app):
    owner = Visitor(app)
    here = owner.post("/marking", zip=homework(), modules="match3").location
    news = owner.post(f"{here}/0/work").json
    answer = {"replies": replies_to(Runner(), **json.loads(news["job"])), "stopped": False}
    ids = {"marking_id": here.rpartition("/")[2], "number": 0}
    return Scene(people(owner), ids, {"key": news["key"], "answer": json.dumps(answer)})


@scene(
    "marking.page marking.pupil marking.change marking.marks_file marking.feedback_file "
    "marking.delete marking.typed marking.worksheet_page marking.again"
)
def marked_homework(app):
    before = homework_to_mark(app)
    work = "/marking/{marking_id}/{number}/work".format(**before.ids)
    assert not before.people[0].post(work, before.fields).json["job"]
    return before._replace(fields={"mark-match3": "6,25", "file-match3": "match3.py"})


@scene("marking.fill marking.worksheet_file")
def homework_and_worksheet(app):
    content = as_csv(worksheet_of(["Pol Rius"]))
    kept = {"name": "grades.csv", "content": base64.b64encode(content).decode()}
    fields = kept | {"worksheet": lambda: (io.BytesIO(content), "grades.csv")}
    return marked_homework(app)._replace(fields=fields)


@scene("marking.of_a_room")
def room_to_mark(app):
    host, pupil = Visitor(app), Visitor(app)
    room = host.rooms.get(host.post("/workshop/rooms", modules="match3").location.split("/")[2])
    pupil.post(f"/j/{room.code}", name="Pol")
    write(pupil, "match3", "class Match3: pass")
    return Scene(people(host, pupil), {"room_id": room.id}, {})


@scene("shelf.upload shelf.paste")
def solution_to_send(app):
    def file():
        return io.BytesIO(CLASS["pila.py"].encode()), "pila.py"

    return Scene(people(Visitor(app)), {}, {"files": file, "solution": CLASS["pila.py"]})


@scene(
    "authoring.editor authoring.change authoring.discard authoring.job authoring.results "
    "shelf.arrivals shelf.export shelf.delete files.folder"
)
def own_exercise(app):
    editor = saved(Visitor(app), CLASS)
    fields = {
        "files": json.dumps(editor.files),
        "edit": "module",
        "name": "eines",
        "key": editor.key,
    }
    return Scene(people(editor.author), {"key": editor.key}, fields | editor.run())


@scene("shelf.copy")
def exercise_to_copy(app):
    editor = saved(Visitor(app), CLASS)
    return Scene(people(editor.author), {}, {"of": editor.key})


@scene("authoring.tried")
def tried_line(app):
    editor = saved(Visitor(app), CLASS)
    return Scene(
        people(editor.author), {"key": editor.key}, editor.run(tried="Pila()", how="lines")
    )


@scene("lab.start_walk")
def walk(app):
    return Scene(people(Visitor(app)), {}, {"walk": "TaulerSE"})
