"""With a whole class in the room, the back row can read the projector, and all of it shows."""

import pytest

from tests.browser.lessons import NAMES, Lesson
from tests.browser.playing import roll, scrolls, start
from tests.browser.rooms import PHONE
from tests.variants import variants

FLOOR = 2.5  # per cent of the screen's height
LONG = "\t".join(
    [
        "Per què hi ha estacions de l'any a la major part del planeta? " * 3,
        *(f"Perquè l'eix de la Terra està inclinat, segons la teoria {n}." for n in range(4)),
    ]
)
LONGEST = "\t".join(["Llegeix el text, i tria. " * 40, *(f"Resposta {n}. " * 12 for n in range(4))])
MODES = {
    "at-once": ("snakes", {"chances": "on"}),
    "teams": ("snakes", {"mode": "turns", "chances": "on"}),
    "asked": ("snakes", {"questions": "\t".join(["Qui és?", *NAMES[:4]]), "answer_time": "120"}),
    "asked-ten": ("snakes", {"questions": "\t".join(["Qui ho ha dit?", *NAMES[:10]])}),
    "asked-long": ("snakes", {"questions": LONG}),
    "asked-longest": ("snakes", {"questions": LONGEST}),
    "asked-python": ("snakes", {"pack": "python"}),
    "asked-typed": ("snakes", {"pack": "sums-2", "typed": "on"}),
    "asked-teams": ("snakes", {"questions": LONG, "mode": "turns"}),
    "jumps": ("snakes", {"pack": "tables-2", "when": "jumps"}),
    "jumps-teams": ("snakes", {"pack": "tables-2", "when": "jumps", "mode": "turns"}),
    "own-pace": ("snakes", {"pack": "tables-2", "mode": "own-pace"}),
    "own-pace-gems": ("gems", {"pack": "tables-2", "pace_minutes": "0"}),
    "race": ("gems", {}),
    "together": ("gems", {"mode": "turns", "moves": "105"}),
}

# Looks at each piece of text on the screen, but for the board's drawing and what is only spoken.
UNREADABLE = """floor => {
  const found = [], texts = document.createTreeWalker(game, NodeFilter.SHOW_TEXT);
  const within = (a, b) => a.left > b.left - 2 && a.right < b.right + 2
                        && a.top > b.top - 4 && a.bottom < b.bottom + 4;
  const hiders = e => e ? [...getComputedStyle(e).overflow === "visible" ? [] : [e],
                           ...hiders(e.parentElement)] : [];
  const box = e => e.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
                      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  const parts = [...game.children].filter(part => part.id !== "backdrop");
  while (texts.nextNode()) {
    const text = texts.currentNode, e = text.parentElement, words = text.data.trim();
    if (!words || !e.checkVisibility() || e.closest("svg, .unseen")) continue;
    const range = new Range();
    range.selectNode(text);
    const place = box(range);
    if (e.closest("#log") && !meet(place, box(e.closest("#log")))) continue; // an older line
    const size = 100 * parseFloat(getComputedStyle(e).fontSize) / innerHeight;
    if (size < floor - 0.01) found.push(`small: ${words}`);
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight), ...hiders(e).map(box)];
    if (!frames.every(frame => within(place, frame))) found.push(`cut off: ${words}`);
    const others = parts.filter(part => !part.contains(e) && part.firstElementChild);
    if (others.some(part => meet(place, box(part)))) found.push(`covered: ${words}`);
  }
  return found;
}"""


def stages(lesson):
    yield "lobby"
    lesson.command("start")
    yield "start"
    lesson.play()
    lesson.play(slice(12))
    yield "middle"
    lesson.command("end")
    yield "end"


@pytest.mark.parametrize("mode", variants(MODES, usual=["teams", "asked-long"]))
def test_the_projector_can_be_read_and_nothing_is_cut_off_or_covered(visit, server, mode):
    kind, options = MODES[mode]
    lesson = Lesson(server, kind, **options)
    named = lesson.host.post(f"{lesson.address}/name", {"name": "2n B"})
    assert named.status == 303
    wall, found = lesson.lend(lesson.host, visit(None, locale="ca")), []
    sizes = [(1024, 768), (1920, 1080)]
    for stage in stages(lesson):
        lesson.show(wall, "/wall")
        for width, height in sizes:
            wall.set_viewport_size({"width": width, "height": height})
            found += [f"{stage}, {width}: {fault}" for fault in wall.evaluate(UNREADABLE, FLOOR)]
        wall.evaluate("dispatchEvent(new Event('pagehide'))")  # or it would draw every move
        sizes.reverse()  # the next stage begins at the size that this one ended at
    lesson.host.post(f"{lesson.address}/name", {"name": ""})  # other tests have this teacher too
    assert found == []
    if mode in ("race", "teams"):
        assert [name for name in NAMES if name not in wall.inner_text("#game")] == []


def test_the_check_notices_a_spoilt_projector_and_a_smaller_class_fills_its_columns(visit, server):
    lesson = Lesson(server, "gems", names=NAMES[:21])
    lesson.command("start")
    wall = lesson.show(lesson.lend(lesson.host, visit(None)), "/wall")
    assert len({row.bounding_box()["x"] for row in wall.locator(".leaderboard li").all()}) == 3
    wall.evaluate("""() => {
      const names = document.querySelectorAll(".leaderboard .name");
      names[0].style.fontSize = "18px";
      names[1].style.maxWidth = "1em";
      document.getElementById("corner").style.cssText = "position: fixed; left: 0; bottom: 0";
      names[2].style.cssText = "position: fixed; left: 0; bottom: 0";
    }""")
    assert {"small: Núria", "cut off: Pol", "covered: Ona"} <= {*wall.evaluate(UNREADABLE, FLOOR)}


@pytest.mark.exhaustive
def test_a_phone_keeps_its_own_move_and_its_team_on_show(visit, server):
    lesson = Lesson(server, "snakes", mode="turns")
    lesson.command("start")
    lesson.play(slice(4))
    phone = lesson.show(lesson.lend(lesson.pupils[0], visit(None, PHONE)))
    assert phone.inner_text(".own").startswith("The blue team rolls")
    assert phone.inner_text(".log p").startswith("The yellow team rolls")
    assert phone.inner_text(".team") == "Blue team: Núria, Biel, Nil, Oriol, Martí"
    assert not scrolls(phone)


@pytest.mark.exhaustive
def test_under_a_question_a_phone_has_room_for_its_place_and_its_last_move(visit, server):
    lesson = Lesson(server, "snakes", "1 − 1\t0", NAMES[:1], pace_minutes="5")
    lesson.command("start")
    lesson.play(), lesson.play()  # a right answer, and its roll
    phone = lesson.show(lesson.lend(lesson.pupils[0], visit(None, PHONE, locale="ca")))
    me, own = (phone.locator(part).bounding_box() for part in ("#me", ".own"))
    assert phone.is_visible(".asking") and me["y"] + me["height"] <= own["y"]
    assert not scrolls(phone)


@pytest.mark.exhaustive
def test_the_computer_s_move_does_not_replace_the_player_s(visit):
    page = start(visit(size=PHONE), "snakes")
    roll(page)
    page.wait_for_selector("[data-step='2']")
    assert page.inner_text(".own").startswith("Blue rolls")
    assert page.inner_text(".log p").startswith("The computer rolls")
    assert not scrolls(page)


@pytest.mark.parametrize("size", [PHONE, (1024, 768)])
@pytest.mark.exhaustive
def test_under_a_question_the_python_view_shows_its_object_and_the_log(visit, server, size):
    lesson = Lesson(server, "snakes", LONG, NAMES[:2], mode="turns")
    lesson.command("start")
    lesson.play(slice(1))
    page = lesson.show(lesson.lend(lesson.pupils[0], visit(None, size)), "?python=1")
    assert page.locator(".state").bounding_box()["height"] > 45
    assert page.locator("#log").bounding_box()["height"] > 30
