import pytest

from core.chance import Chance
from core.game import Event
from core.gems import legal_swaps
from core.gems.cascade import Cascade
from core.gems.grid import from_rows, rows_of
from core.gems.obstacles import HOLE, KEY, STONE
from core.recorder import Recorder
from tests.browser.playing import (
    a_legal_swap,
    action,
    cell,
    gems,
    roll,
    start,
    step,
    swap,
    wait_past,
)
from webapp.games.gems.entry import ENTRY
from webapp.store.codec import codec

pytestmark = pytest.mark.exhaustive
# Gives all that was drawn, and the sprites that were at rest on the stage when the board came back.
REPLAY = """async ([before, events]) => {
    const script = document.querySelector("script[src$='/gems/game.js']").src;
    const { replay } = await import(new URL("animation.js", script));
    const { sprites } = await import(new URL("stage.js", script));
    performance.now = () => 20 * Performance.prototype.now.call(performance);
    const drawn = new Set();
    let left = [];
    sprites.clear();
    sprites.add = (sprite) => drawn.add(sprite.look) && Set.prototype.add.call(sprites, sprite);
    let playing = true;
    requestAnimationFrame(function look() {
        if (!playing) return;
        left = [...sprites].filter(({ layer, motion }) => layer < 2 && !motion?.leaves);
        requestAnimationFrame(look);
    });
    document.getElementById("gems").dataset.events = events;
    await replay(before, new Map(), 0);
    playing = false;
    return [[...drawn].map(String), left.map(({ pose, look }) => [pose.f, pose.c, look])];
}"""

COUNT_NOTES = """() => {
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""


def centre(page, place):
    box = cell(page, place).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def between(page, p, q, part):
    return [a + (b - a) * part for a, b in zip(centre(page, p), centre(page, q), strict=True)]


def drag(page, p, q, part):
    """Leaves the button down."""
    page.mouse.move(*centre(page, p))
    page.mouse.down()
    page.mouse.move(*between(page, p, q, part), steps=4)


def swipe(page, p, q, part):
    touch = page.context.new_cdp_session(page)
    points = [between(page, p, q, part * n / 4) for n in range(5)]
    for kind, (x, y) in zip(["touchStart", *["touchMove"] * 4], points, strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def sent_swap(page):
    event = page.evaluate("JSON.parse(document.getElementById('gems').dataset.events)[0]")
    return tuple(event["p"]), tuple(event["q"])


def switch_sound(page):
    page.click(".menu summary")
    action(page, "sound").click()
    page.click(".menu summary")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_dragged_gem_follows_the_mouse_and_swaps_when_let_go(visit, motion):
    page = start(visit(reduced_motion=motion), "gems")
    q, p = a_legal_swap(page)
    drag(page, p, q, 0.6)
    box = cell(page, p).locator(".gem").bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert middle == pytest.approx(between(page, p, q, 0.6), abs=2)
    assert step(page) == 0
    page.mouse.up()
    wait_past(page, 0)
    assert sent_swap(page) == (p, q)
    assert page.locator("[data-gem][aria-pressed], [data-held]").count() == 0
    swap(page)


def test_an_unsteady_click_still_selects(visit):
    page = start(visit(), "gems")
    drag(page, (3, 3), (3, 4), 0.2)
    page.mouse.up()
    assert page.get_attribute("[data-gem][aria-pressed]", "value") == "3,3"


def test_a_refused_drag_slides_back(visit):
    page = start(visit(reduced_motion="no-preference"), "gems")
    pairs = {((f, c), (f, c + 1)) for f in range(8) for c in range(7)}
    p, q = min(pairs - set(legal_swaps(from_rows(gems(page)))))
    home = cell(page, p).locator(".gem").bounding_box()
    drag(page, p, q, 0.6)
    page.mouse.up()
    page.wait_for_selector("#notice p")
    page.evaluate(
        """async () => { const board = document.getElementById("gems");
            while (board.getAnimations({subtree: true}).length)
                await new Promise(requestAnimationFrame); }"""
    )
    assert (step(page), cell(page, p).locator(".gem").bounding_box()) == (0, home)


def test_swipes_and_taps_swap_even_while_gems_fall(visit):
    phone = {"size": (360, 640), "has_touch": True, "is_mobile": True}
    page = start(visit(reduced_motion="no-preference", **phone), "gems")
    for number, part in enumerate([0.6, 2.5]):
        p, q = a_legal_swap(page)
        swipe(page, p, q, part)
        wait_past(page, number)
        assert sent_swap(page) == (p, q)
    for place in a_legal_swap(page):
        cell(page, place).tap()
    wait_past(page, 2)
    assert step(page) == 3


def test_a_swipe_does_not_scroll_a_page_that_could(visit):
    page = start(visit(size=(320, 280), has_touch=True, is_mobile=True), "gems")
    assert page.evaluate("document.documentElement.scrollHeight > innerHeight")
    swipe(page, (5, 3), (4, 3), 5)
    page.wait_for_selector("#notice p, [data-step='1']")
    assert page.evaluate("scrollY") == 0


def listed(rows, frost=None):
    cells = [(f, c, gem) for f, row in enumerate(rows) for c, gem in enumerate(row)]
    return [[f, c, gem, frost[f][c] if frost else 0] for f, c, gem in cells]


def sprites_of(cells):
    pieces = [[f, c, str(gem)] for f, c, gem, _ in cells if gem != HOLE]
    return sorted(pieces + [[f, c, f"frost-{layers}"] for f, c, _, layers in cells if layers])


def test_every_combination_and_obstacle_is_drawn_and_ends_on_the_engines_board(visit):
    codec.register(ENTRY.stored)  # as an app does, but this process may have built none
    page = start(visit(reduced_motion="no-preference"), "gems")
    obstacles = {(3, 0): STONE + 1, (3, 7): STONE + 2, (2, 4): KEY, (5, 4): HOLE}
    for pair, placed, effects in [
        ((11, 22), {}, {"beam"}),
        ((11, 32), {}, {"hot-beam"}),
        ((31, 32), {}, {"fire"}),
        ((40, 12), {}, {"ray"}),
        ((40, 40), {}, {"rainbow"}),
        ((11, 22), obstacles, {"rubble", "shards", "frost-1", str(HOLE)}),
    ]:
        rows = [[placed.get((f, c), (2 * f + c) % 6 + 1) for c in range(8)] for f in range(8)]
        rows[3][3:5] = pair
        layers = [[2 * bool(placed and f == 3)] * 8 for f in range(8)]
        cascade = Cascade(rows, from_rows(layers), 6, True, Chance("feel"), Recorder("m"))
        cascade.swap((3, 3), (3, 4))
        if placed:
            cascade.finale(moves=3)
        sent = codec.dump(tuple(cascade.events), tuple[Event, ...])
        drawn, left = page.evaluate(REPLAY, [listed(rows, layers), sent])
        assert effects <= set(drawn)
        assert sorted(left) == sprites_of(listed(rows_of(cascade.m), rows_of(cascade.frost)))


@pytest.mark.parametrize(("kind", "move"), [("gems", swap), ("snakes", roll)])
def test_sound_is_off_until_switched_on_and_is_remembered(visit, kind, move):
    page = start(visit(), kind)
    page.evaluate(COUNT_NOTES)
    move(page)
    assert page.evaluate("notes") == 0
    switch_sound(page)
    page.reload()
    assert action(page, "sound").get_attribute("aria-pressed") == "true"
    page.evaluate(COUNT_NOTES)
    page.keyboard.press("Shift")  # any key or click wakes the audio
    for _ in range(3):  # which takes a moment
        move(page)
    assert page.evaluate("notes") > 0
    switch_sound(page)
    page.evaluate("notes = 0")
    move(page)
    assert page.evaluate("notes") == 0
