import json
import re

import pytest

from core.bots.heats import HEATS
from core.bots.house import HOUSE
from tests.webapp.course.tournament.arena import Arena
from tests.webapp.course.workshop.pupils import write
from webapp.course.tournament import activity, refereeing
from webapp.store.database import Quota


def stored(rooms):
    return rooms.db.rows("SELECT count(sources), count(record) FROM entries")[0]


@pytest.mark.exhaustive
@pytest.mark.parametrize("module", HEATS)
def test_a_broken_bot_plays_the_first_legal_move_and_only_its_author_is_told(app, module):
    arena = Arena(app, module, ["first", "crashes", "endless"])
    arena.begin()
    assert len({it.scores for it in arena.play_out().results}) == 1
    troubles = [arena.result_of(seat).trouble for seat in range(3)]
    assert [it and (it.fault.kind, it.fault.line, it.source) for it in troubles] == [
        *(None, ("ZeroDivisionError", 3, "return 1 / n"), ("Endless", 3, "pass"))
    ]
    assert troubles[2].faults == troubles[2].asked
    pages = [pupil.read(f"/t/{arena.id}") for pupil in arena.pupils]
    pages += [arena.host.read(f"/t/{arena.id}/wall"), arena.host.read(f"/w/{arena.now.watch_key}")]
    assert not any(arena.heat.seed in page for page in pages)
    assert ["return 1 / n" in page for page in pages[:1] + pages[2:]] == [False] * 4


def test_a_heat_takes_each_saved_bot_as_it_is_then_with_the_modules_that_it_uses(app, rooms):
    arena = Arena(app, "duel_bot", ["good", "simple", None])
    write(arena.pupils[0], "hola", "print('Hola')")
    arena.begin()
    write(arena.pupils[0], "salta", "changed = True")
    bots = [arena.take(), arena.take()]
    assert arena.take() == {"wait": True}
    assert [set(it["sources"]) for it in bots] == [{"duel_bot"}, {"duel_bot", "salta", "avanca"}]
    assert "changed" not in bots[1]["sources"]["salta"]
    assert arena.heat.seed not in json.dumps(bots)
    for bot in bots:
        arena.run(bot)
    assert (arena.heat.is_over, arena.take(), stored(rooms)) == (True, {}, (2, 2))
    rooms.delete(arena.id)
    assert stored(rooms) == (0, 0)


@pytest.mark.exhaustive
def test_one_bot_needs_the_house_bots_whose_code_stays_on_the_server(app):
    arena = Arena(app, "duel_bot", ["simple"])
    assert "needs two bots" in arena.host.refusal_of(arena.begin())
    arena.begin(house="on")
    bot = arena.take()
    assert bot["sources"] == {}
    arena.run(bot)
    assert len(arena.play_out().results) == 1 + len(HOUSE["duel_bot"])


def test_a_repeat_a_second_page_and_a_restart_all_end_in_the_same_result(app, restart, monkeypatch):
    arena = Arena(app, "gems_bot", ["random"] * 3)
    arena.begin()
    heat_id = arena.now.activity.id
    arena.begin()  # a double click
    arena.run(arena.take())
    early = arena.take()
    later = arena.answer(arena.answer(early))
    assert arena.answer(early) == later
    monkeypatch.setattr(refereeing, "LEASE", 0)  # its page has been closed
    assert arena.take() == later
    arena.run(later)
    cut = arena.answer(arena.take())
    restart(arena.host)
    assert arena.answer(cut) is None
    results = arena.play_out().results
    assert (len(results), len({it.totals for it in results})) == (3, 1)
    assert arena.now.activity.id == heat_id


@pytest.mark.parametrize("answers", ["", "[]", "[[", '[{"line": "x"}]'])
def test_a_bot_that_spoils_its_answers_is_stopped(app, answers):
    arena = Arena(app, "duel_bot", ["first", "first"])
    arena.begin()
    assert arena.host.post(arena.take()["address"], move=0, answers=answers).json == {}
    assert arena.heat.results[0].trouble.fault.kind == "Stopped"


def test_only_the_host_starts_a_heat_or_gets_its_work(app, outsider):
    arena = Arena(app, "duel_bot", ["first", "simple"])
    arena.begin()
    room = f"/t/{arena.id}"
    for path in f"{room}/switch/tournament", f"{room}/tournament/work", arena.take()["address"]:
        replies = (it.post(path, move=0, answers="[]") for it in (arena.pupils[0], outsider))
        assert [reply.status_code for reply in replies] == [403, 404]


def test_a_heat_that_is_cut_short_takes_no_more_answers_and_leaves_no_code(app, rooms):
    arena = Arena(app, "duel_bot", ["first", "simple"])
    arena.begin()
    arena.run(arena.take())
    bot = arena.take()
    arena.begin(ending=arena.now.activity.number)
    assert (arena.answer(bot), stored(rooms)) == (None, (2, 1))
    heats = [it.heat for it in activity.held_in(rooms.db, arena.now)]
    assert [len(heat.results) for heat in heats] == [1, 0]
    assert heats[0].seed != heats[1].seed


def test_a_guest_s_heats_count_against_their_quota(app, rooms):
    arena = Arena(app, "duel_bot", ["good", "best"])
    rooms.db.quota = Quota(each=(rooms.db.value("SELECT bytes FROM rooms") + 100) / 2**20)
    assert "a guest can keep" in arena.host.refusal_of(arena.begin())
    assert stored(rooms) == (0, 0)


def test_a_pupil_who_is_improving_their_bot_is_brought_back_for_the_next_heat(app):
    arena = Arena(app, "duel_bot", ["first", "first"])
    arena.begin()
    pupil = arena.pupils[0]
    following = r'data-address="(.*?/news)"\s+data-set="(.*?)"'
    news = "{}?set={}".format(*re.search(following, pupil.read("/workshop/duel_bot")).groups())
    assert pupil.get(news).json == {}
    arena.begin(ending=arena.now.activity.number)
    assert pupil.get(news).json == {"address": f"/t/{arena.id}"}


@pytest.mark.parametrize("in_a_private_window", [False, True])
def test_a_pupil_who_opens_a_room_gets_no_classmate_s_code(app, outsider, in_a_private_window):
    host, classmate = Arena(app, "duel_bot", ["first", "simple"]).pupils
    host = outsider if in_a_private_window else host
    own = Arena(app, "duel_bot", [], host=host)
    assert classmate.post(own.link, who="me").status_code == 303
    [seat] = own.now.players
    room, refused = f"/t/{own.id}", "Only their teacher"
    assert refused in host.refusal_of(own.begin())
    host.post(f"{room}/switch/workshop", modules="duel_bot")
    code = f"{room}/code/{seat}/duel_bot"
    assert refused in host.get(code).text
    assert refused in host.refusal_of(host.post(code, shown="on"))
    assert refused in host.get(f"{room}/code.zip").text
    assert refused in host.refusal_of(host.post(f"/marking/rooms/{own.id}"))
    own.begin(house="on")
    assert own.now.activity.pupils_entrants == []
