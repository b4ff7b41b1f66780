"""A pupil can play in Safari's engine, and in Firefox 102, which stands in for old phones.

Run them with `.ci/browsers`. With `--basetemp=FOLDER`, Firefox's pictures are kept there.
"""

import re

import pytest

from tests.browser.lessons import Lesson
from tests.browser.playing import CAN_KEEP, CAN_ROLL
from tests.server import Server
from tests.students import SOLUTION
from tests.systems import browsers, only_the_class
from tests.systems.pupil import Pupil
from tests.webapp.faults.phones import until

# Selenium's own class for WebKit makes a call that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

CLASSMATES = ["Núria", "Maria del Mar", "يوسف"]
QUESTION = "Quin riu passa per Girona?\tEl Ter\tL'Ebre\tLa Noguera Pallaresa\tEl Segre"
# Whether each of those pictures covers a good part of its cell.
PAINTED = """const [names, done] = arguments;
    const script = document.querySelector("script[src$='/gems/game.js']").src;
    import(new URL("pictures.js", script)).then(({ picture }) => done(names.every((name) => {
        const canvas = picture(name);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((byte, i) => i % 4 == 3 && byte).length > data.length / 16;
    })));"""


@pytest.fixture(scope="module")
def server(tmp_path_factory, template_cache):
    seed = tmp_path_factory.mktemp("seeds") / "seed"
    seed.write_text("other browsers", encoding="utf-8")
    command = "tests.launcher", seed, template_cache
    with Server(tmp_path_factory.mktemp("data"), command=command, PACE=0.05) as running:
        yield running


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, tmp_path_factory):
    start = getattr(browsers, request.param)
    with only_the_class.proxy() as port, start(port, tmp_path_factory.mktemp("home")) as started:
        started.command_executor.client_config.timeout = 60  # turns a hang into a failure
        yield started


@pytest.fixture
def pupil(driver, server, tmp_path):
    """Someone new, on the home page, in Catalan because it has the longest words."""
    driver.get(server.url)
    driver.delete_all_cookies()
    driver.get(server.url)
    pupil = Pupil(driver, tmp_path)
    pupil.tap(".menu summary")
    pupil.tap("[name=language][value=ca]")
    pupil.find("html[lang=ca]")
    return pupil


def join(pupil, server, kind, **options):
    lesson = Lesson(server, kind, names=CLASSMATES, **options)
    code = re.search(r"/j/(\w{5})", lesson.host.ask(f"{lesson.address}/invite").text)[1]
    pupil.type("[name=code]", code)
    pupil.tap(".code-form button")
    pupil.type("[name=name]", "Ona")
    pupil.check("join")
    pupil.tap("[data-action=join]")
    pupil.find("#waiting")
    pupil.check("lobby")
    lesson.command("start")
    pupil.find("[data-step]")
    return lesson


def test_it_is_a_phone_on_plain_http_and_is_not_called_too_old(pupil):
    facts = pupil.driver.execute_script("return [innerWidth, innerHeight, isSecureContext]")
    assert facts == [browsers.WIDTH, browsers.HEIGHT, False]
    if pupil.driver.name == "firefox":
        assert pupil.driver.capabilities["browserVersion"].startswith("102.")
    assert pupil.all("#too-old") and not pupil.sees("#too-old")
    pupil.check("home")


def test_snakes_in_a_room_from_joining_to_the_podium(pupil, server):
    lesson = join(pupil, server, "snakes")
    pupil.check("start")
    assert min(pupil.size(".snakes-board")) > 280
    assert pupil.size(".tokens") == pupil.size(".snakes-board")
    pupil.move(CAN_ROLL)
    lesson.play()
    pupil.find(CAN_ROLL)  # the next round has come by itself
    pupil.check("snakes")
    lesson.command("end")
    pupil.find(".podium")
    pupil.check("ending")
    assert pupil.size(".podium .place-1")[0] > 60


def test_a_vote_in_a_duel(pupil, server):
    lesson = join(pupil, server, "snakes", mode="duel")
    lesson.play()  # the other team
    pupil.tap(CAN_KEEP)
    pupil.find("[data-action=keep][aria-pressed=true]")
    pupil.check("vote")
    assert pupil.size(".marks") == pupil.size(".snakes-board")


def test_a_race_of_gems(pupil, server):
    join(pupil, server, "gems")
    pupil.check("start")
    pupil.swap()
    pupil.check("gems")
    assert int(pupil.find("[data-score]").get_attribute("data-score")) > 0
    assert pupil.size("[data-gem] .gem") == pytest.approx(pupil.size("[data-gem]"), abs=1)
    assert pupil.find("[data-gem] .gem").is_displayed()


def test_a_fight_with_the_dragon(pupil, server):
    lesson = join(pupil, server, "gems", mode="dragon")
    health = int(pupil.find("[data-health]").get_attribute("data-health"))
    pupil.swap()
    pupil.check("dragon")
    assert int(pupil.find("[data-health]").get_attribute("data-health")) < health
    assert pupil.size("[data-health]")[0] > 200 and pupil.size("#cells")[0] > 280
    lesson.command("end")
    pupil.find("[data-beaten=false]")


def test_a_level_is_chosen_on_the_map_and_its_pieces_are_painted_for_the_stage(pupil):
    pupil.tap("[data-action=levels]")
    pupil.find(".next")
    pupil.driver.execute_script("document.querySelector('.stop[value=\"48\"]').click()")
    pupil.find("[data-frost]")
    pupil.swap()
    pupil.check("level")
    assert pupil.size("#stage") == pytest.approx(pupil.size("#cells"), abs=1)
    until(lambda: pupil.driver.execute_async_script(PAINTED, ["1", "15", "52", "60", "frost-2"]))


def test_a_question_with_choices(pupil, server):
    lesson = join(pupil, server, "snakes", questions=QUESTION)
    pupil.find("[data-question]")
    pupil.check("question")
    assert pupil.size("[data-question]")[0] > 300
    right = next(choice for choice in pupil.all("[name=choice]") if "El Ter" in choice.text)
    pupil.move(f"#{right.get_attribute('id')}")
    lesson.play()
    pupil.find("[data-right=true]")
    pupil.check("verdict")
    pupil.move(CAN_ROLL)


@pytest.mark.parametrize("kind", ["snakes", "gems"])
def test_revision_with_a_formula(pupil, server, kind):
    question = "Quant val \\(\\frac{\\sqrt{64}}{2}\\)?\tQuatre\tVuit\tSetze"
    join(pupil, server, kind, questions=question, mode="own-pace")
    pupil.find("[data-question]")
    pupil.check("question")
    assert pupil.size(".formula")[1] > 30
    right = next(choice for choice in pupil.all("[name=choice]") if "Quatre" in choice.text)
    pupil.move(f"#{right.get_attribute('id')}")
    pupil.check("earned")
    pupil.swap() if kind == "gems" else pupil.move(CAN_ROLL)


def test_builders_places_a_piece_in_two_taps(pupil, server):
    join(pupil, server, "snakes", questions=QUESTION, mode="builders", board="classic")
    for streak in 1, 2, 3:
        pupil.find("[name=choice]")
        pupil.rest()
        right = next(choice for choice in pupil.all("[name=choice]") if "El Ter" in choice.text)
        pupil.move(f"#{right.get_attribute('id')}")
        if streak < 3:
            pupil.move(CAN_ROLL)
    pupil.check("building")
    button, square = (pupil.find(it).rect for it in ("#square-55", "[data-number='55']"))
    assert button == pytest.approx(square, abs=3)
    pupil.move("#square-55", "#build-snake")
    pupil.find("[data-piece=snake][data-start='55']")


def test_a_typed_answer(pupil, server):
    lesson = join(pupil, server, "snakes", questions=QUESTION, typed="on")
    pupil.type("[name=answer]", "el ter")
    pupil.check("typing")
    pupil.move("[data-action=answer]")
    lesson.play()
    pupil.find("[data-right=true]")


def test_the_rules_open_and_close_and_a_game_alone_ends(pupil, server):
    pupil.driver.get(f"{server.url}/new/gems")
    pupil.find("[name=moves]").clear()
    pupil.type("[name=moves]", "1")
    pupil.tap("[data-action=begin]")
    pupil.find("[data-gem]")
    assert not pupil.sees("#rules-card")
    pupil.tap(".menu summary")
    pupil.check("menu", within=".menu")
    pupil.tap("[data-action=rules]")
    assert pupil.sees("#rules-card")
    pupil.check("rules", within="#rules-card")
    pupil.tap("[data-action=close-rules]")
    assert not pupil.sees("#rules-card")
    pupil.check("alone")
    pupil.swap()
    pupil.find(".ending")
    pupil.check("ending", within="#actions")


def test_the_lab_runs_a_line_and_draws_its_board(pupil):
    pupil.tap("[data-action=workshop]")
    pupil.tap("[data-action=lab]")
    pupil.type("#lab-lines", "t = TaulerSE(30)")
    pupil.tap("[data-action=run]")
    pupil.find(".picture")
    pupil.check("lab", within="#lab")
    assert min(pupil.size(".picture")) > 200


def test_the_workshop_edits_and_runs_python_or_in_the_old_browser_says_that_it_cannot(
    pupil, server
):
    pupil.driver.get(f"{server.url}/workshop/iserps")
    pupil.find(".CodeMirror .cm-keyword")
    if pupil.driver.name == "firefox":
        pupil.find("[data-state=unable]")
        assert pupil.sees("[data-when=unable]") and pupil.sees("[data-action=download]")
    else:
        pupil.tap("[data-action=run-tests]")
        assert pupil.find("[data-mark]").get_attribute("data-mark") == "0"


@pytest.mark.parametrize("driver", ["webkit"], indirect=True)
def test_a_module_is_tested_in_the_workshop(pupil, server):
    pupil.driver.get(f"{server.url}/workshop/taulers")
    fill = "arguments[0].CodeMirror.setValue(arguments[1])"
    pupil.driver.execute_script(fill, pupil.find(".CodeMirror"), SOLUTION["taulers"])
    pupil.find("#python-status[data-state=ready]")
    pupil.tap("[data-action=run-tests]")
    assert float(pupil.find("[data-mark]").get_attribute("data-mark")) == 10
