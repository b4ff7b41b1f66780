import random
import re
from dataclasses import replace

import pytest

from core.bots.heats import HEATS, GemsHeat, Result
from core.bots.house import HOUSE
from tests.entrants import modules_of
from tests.webapp.course.tournament.arena import Arena
from tests.webapp.course.workshop.pupils import write
from webapp.course.tournament import gains, naming
from webapp.course.tournament.activity import Earlier, Entrant, Tournament


def names_in(page):
    return set(re.findall(r"Pupil \d", page))


def heat_of(scores, house=0):
    """A finished heat, in which the first few entrants are house bots."""
    results = tuple(Result(n, (score - 1, score + 1)) for n, score in enumerate(scores))
    entrants = [Entrant(house="fly") if n < house else Entrant(n) for n in range(len(scores))]
    return Tournament("id", 0, tuple(entrants), GemsHeat("seed", len(scores), results, (), house))


def test_whatever_the_scores_the_leaders_leave_two_pupils_who_might_be_last():
    chance = random.Random(0)
    for _ in range(500):
        house, pupils = chance.choice([0, 5]), chance.randint(3, 9)
        held = heat_of([chance.randint(1, 8) for _ in range(house + pupils)], house)
        named = naming.winners(held.heat.table)
        unnamed = [it for it in held.heat.table if it not in named]
        are_level = len({it.score for it in held.heat.table}) == 1
        assert are_level or len(unnamed) >= 2
        assert all(it.score > other.score for it in named for other in unnamed)


@pytest.mark.parametrize(
    ("scores", "count"),
    [([2, 1], 1), ([2, 2, 2], 3), ([3, 2, 1], 1), ([2, 2, 1], 0), ([2] * 20 + [1] * 2, 20)],
)
def test_the_podium_has_as_many_as_it_can(scores, count):
    held = heat_of(scores)
    assert len(naming.winners(held.heat.table)) == count


@pytest.mark.parametrize(
    ("before", "code", "verdict"),
    [(80, "old", "better"), (95, "old", "too close"), (120, "old", "worse"), (80, "", "unchanged")],
)
def test_a_gain_counts_only_if_it_is_more_than_luck(before, code, verdict):
    held = replace(heat_of([100]), entrants=(Entrant(0, earlier=Earlier(before, 10, code)),))
    assert gains.gain_of(held, 0) == (before, 100, 10, verdict)


@pytest.mark.exhaustive
@pytest.mark.parametrize("module", HEATS)
def test_a_room_of_three_hears_only_of_its_winner_and_only_at_the_end(app, module):
    arena = Arena(app, module, ["simple", "random", "good"])
    arena.begin()
    arena.play_out()
    assert 'class="chart' not in arena.wall
    arena.beat()
    while not arena.now.activity.over:
        assert not names_in(arena.wall)
        arena.beat()
    winner = arena.now.activity.entrants[arena.heat.standings[0].entrant].seat
    assert names_in(arena.wall) == {f"Pupil {winner}"}
    for seat, pupil in enumerate(arena.pupils):
        page = pupil.read(f"/t/{arena.id}")
        assert ("come first" in page, "in place" in page) == (seat == winner, False)
        for address in re.findall(r'href="(\S+/(?:best|worst))"', page):
            assert names_in(pupil.read(address)) <= {*(f"Pupil {winner}", f"Pupil {seat}")}


@pytest.mark.exhaustive
@pytest.mark.parametrize("module", HEATS)
def test_the_house_bots_set_the_pace_and_leave_the_places_to_the_class(app, module, monkeypatch):
    monkeypatch.setattr(HEATS[module], "deals", 4)
    arena = Arena(app, module, ["first", "simple"])
    arena.begin(house="on")
    heat, pupils = arena.play_out(), arena.now.activity.pupils_entrants
    assert sorted(it.entrant for it in heat.standings) == pupils
    assert all(sorted(game.entrants) == pupils for game in heat.final)
    arena.beat()
    assert HOUSE[module][-1].name in arena.wall
    arena.to_the_podium()
    assert "The next house bot to beat" in arena.wall
    assert len(names_in(arena.wall)) == 1


@pytest.mark.exhaustive
def test_the_show_waits_for_its_bots_and_its_host_and_outlasts_a_restart(app, restart):
    arena = Arena(app, "gems_bot", ["simple", "first", None])
    arena.begin()
    arena.command("show/skip", scene=arena.now.activity.scene)
    assert arena.show.stage == "warm-up"
    arena.play_out()
    arena.beat()
    cue, scene = arena.now.activity.cue, arena.now.activity.scene
    for _ in range(2):
        arena.host.post(f"/t/{arena.id}/show/beat", cue=cue)
    arena.command("show/pause", paused="on")
    restart(arena.host)
    arena.beat()
    assert (arena.show.stage, arena.show.beat) == ("race", 1)
    arena.command("show/pause", paused="off")
    arena.beat()
    assert "Move 2 of 20" in arena.wall
    arena.command("show/skip", scene=scene)
    assert arena.now.activity.over


@pytest.mark.exhaustive
def test_only_the_host_directs_and_each_pupil_replays_only_their_own_bot(app):
    arena = Arena(app, "gems_bot", ["simple", "first", None])
    arena.begin()
    author, onlooker = arena.pupils[0], arena.pupils[2]
    best = f"/t/{arena.id}/show/{arena.now.activity.id}/best"
    for command in "beat", "skip", "pause", "code":
        assert author.post(f"/t/{arena.id}/show/{command}").status_code == 403
    assert author.get(best).status_code == 404
    arena.to_the_podium()
    assert f"Final score: {max(arena.result_of(0).scores)} points" in author.read(best)
    assert onlooker.get(best).status_code == 404
    assert "Write my bot" in onlooker.read(f"/t/{arena.id}")

    assert "jugades" not in arena.wall
    write(author, "gems_bot", "changed = True")
    arena.command("show/code", seat=0)
    assert "jugades" in arena.wall
    assert "jugades" not in arena.pupils[1].read(f"/t/{arena.id}")
    arena.command("show/code")
    assert "jugades" not in arena.wall


@pytest.mark.exhaustive
def test_generated_names_are_kept_and_a_second_heat_joins_the_class_s_page(app):
    arena = Arena(app, "gems_bot", ["first", "first"])
    arena.command("settings", generated_names="on")
    arena.begin()
    assert not names_in(arena.wall)
    arena.to_the_podium()
    write(arena.pupils[0], "gems_bot", modules_of("gems_bot", "simple")["gems_bot"])
    first = arena.result_of(0).strength
    arena.begin()
    arena.to_the_podium()
    assert not names_in(arena.wall)
    pages = [pupil.read(f"/t/{arena.id}") for pupil in arena.pupils]
    assert ['data-gain="unchanged"' in page for page in pages] == [False, True]
    assert f"{round(first)} → {round(arena.result_of(0).strength)}" in pages[0]
    heading, row, *_ = arena.host.read(f"/t/{arena.id}/progress.csv").splitlines()
    assert "Heat 2 · Mean points" in heading
    assert re.split("[,;]", row)[-4::2] == [
        str(round(it)) for it in (first, arena.result_of(0).strength)
    ]


@pytest.mark.exhaustive
def test_a_pupil_whose_two_seats_become_one_during_a_heat_keeps_the_better_bot(app):
    arena = Arena(app, "duel_bot", ["first", "good", "crashes"])
    arena.begin()
    arena.run(arena.take())
    arena.command("seats/1/same", same=f"{arena.id} 0")
    arena.to_the_podium()
    assert "come first" in arena.pupils[0].read(f"/t/{arena.id}")
    _heading, row, *_ = arena.host.read(f"/t/{arena.id}/progress.csv").splitlines()
    assert re.split("[,;]", row)[-1] == "1"
