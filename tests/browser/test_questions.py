import pytest

from tests.browser.playing import (
    CAN_ROLL,
    action,
    is_over,
    press,
    scrolls,
    squares,
    step,
    wait_for,
    wait_past,
)
from tests.browser.rooms import begin, catch_up, controls_of, join, slow_down

FILE = (
    "Pregunta;Resposta correcta;Resposta incorrecta\r\nCapital de França?;París;Lió\r\n6 × 7;42\r\n"
)
CAN_ACT = f"[name=answer]:visible, [name=choice]:not([aria-disabled]), {CAN_ROLL}:visible"


def room_with_the_pack(visit, when):
    host = visit("/packs", size=(1920, 1080))
    upload = {"name": "repàs.csv", "mimeType": "text/csv", "buffer": FILE.encode("cp1252")}
    host.set_input_files("[name=file]", upload)
    if action(host, "upload").is_visible():
        action(host, "upload").click()
    action(host, "save-pack").click()
    host.click(".brand")
    action(host, "host-snakes").click()
    host.click("#gathering a")
    host.click("#questions summary")
    host.select_option("[name=pack]", index=1)
    host.select_option("[name=pace_minutes]", "0")
    host.check(f"[name=when][value={when}]")
    action(host, "save").click()
    slow_down(host)
    link = host.get_attribute("[data-join-url]", "data-join-url")
    pupils = [join(visit, link, name) for name in ("Núria", "Pol")]
    begin(host, pupils)
    return host, pupils


def act(page, right):
    """Answers or rolls, if there is anything to do."""
    before = step(page)
    if page.is_visible("[name=answer]"):
        # Key by key: two Enters with no other key between them are taken for a double press.
        page.locator("[name=answer]").press_sequentially("42,0\n" if right else "41\n")
    elif page.locator("[name=choice]:not([aria-disabled])").count():
        press(page, f"[name=choice]:has-text('{'París' if right else 'Lió'}')")
    elif page.is_visible(CAN_ROLL):
        press(page, CAN_ROLL)
    else:
        return before
    wait_past(page, before)
    return step(page)


# Dice for short games. At jumps, each pupil gets both questions, and Pol's first is at a ladder.
SEEDS = {"rolls": "8", "jumps": "43"}
LADDER = 20


@pytest.mark.parametrize("when", SEEDS)
@pytest.mark.exhaustive
def test_an_uploaded_pack_is_played_to_the_end_and_wrong_answers_never_climb(
    visit, seed_file, when
):
    seed_file.write_text(SEEDS[when])
    host, pupils = room_with_the_pack(visit, when)
    trail = [1]  # Pol's squares
    while not is_over(host):
        for pupil, right in zip(pupils, (True, False), strict=True):
            # Only the phone whose turn it is: the other may be told a little later.
            wait_for(pupil, f"{CAN_ACT}, [data-over]")
            while pupil.locator(CAN_ACT).count() and not is_over(host):
                catch_up([pupil], step(host))
                catch_up([host], act(pupil, right))
                trail.append(squares(host)["vermell"])
                assert trail[-1] - trail[-2] <= (0 if when == "rolls" else 6)
    assert when == "rolls" or LADDER in trail
    catch_up(pupils, step(host))
    assert [squares(pupil) for pupil in pupils] == [squares(host)] * 2
    assert not scrolls(pupils[0])
    host = controls_of(host)
    action(host, "answers").click()
    host.wait_for_selector("h1:has-text('repàs')")
    if when == "rolls":
        assert "50%" in host.inner_text(".results")


def test_typing_survives_a_latecomer_and_the_teacher_overrules_it(visit):
    host, pupils = room_with_the_pack(visit, "rolls")
    desk = controls_of(host)
    while not pupils[0].is_visible("[name=answer]"):
        for pupil in pupils * 2:
            catch_up(pupils, act(pupil, right=False))
    pupils[0].fill("[name=answer]", "forty-two")
    late = join(visit, host.get_attribute("[data-join-url]", "data-join-url"), "Ona")
    action(desk, "admit").click()
    late.wait_for_selector("[data-step]")
    catch_up(pupils, step(late))
    action(pupils[0], "answer").click()
    host.wait_for_selector("text=1 of 3 have answered")
    action(desk, "move-all").click()
    pupils[0].wait_for_selector("[data-right=false]")
    assert "forty-two" in desk.inner_text(".said")
    action(desk, "overrule").click()
    pupils[0].wait_for_selector("[data-right=true]")
    act(pupils[0], right=True)
    assert squares(pupils[0])["blau"] > 1


PASTE = """async field => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
  const clipboardData = new DataTransfer();
  const picture = await new Promise(done => canvas.toBlob(done));
  clipboardData.items.add(new File([picture], "pasted.png", { type: "image/png" }));
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.mark.exhaustive
def test_a_pasted_picture_and_a_formula_take_most_of_the_phone_and_the_wall(visit):
    host = visit("/packs", size=(1024, 768))
    host.locator("form:has([name=id]) button").click()
    host.fill("[name=text]", r"Is its area \(\frac{b h}{2}\)?")
    host.locator("[name=right]").first.fill("Yes")
    host.locator("[name=wrong]").first.fill("No")
    host.locator("[name=text]").evaluate(PASTE)
    host.keyboard.type("A triangle\n")
    action(host, "host-revision").click()
    host.click("[name=mode][value=at-once]")
    wait_for(host, "[value=at-once][aria-pressed=true]")
    phone = join(visit, host.get_attribute("[data-join-url]", "data-join-url"), "Núria")
    begin(host, [phone])
    for page in host, phone:
        picture = page.locator("[alt='A triangle']")
        assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") == 800
        assert page.locator(".formula").bounding_box()["height"] > 30
        box, screen = page.locator(".question").bounding_box(), page.viewport_size
        assert box["width"] > screen["width"] * 0.6 and box["height"] > screen["height"] / 2
        assert not scrolls(page)
