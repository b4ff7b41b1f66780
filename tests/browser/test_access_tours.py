"""Tours of every page. A tour yields at each stop, and names the endpoints that it stops at."""

import re

from tests.browser.authoring import drop_files, earned, try_out
from tests.browser.lessons import NAMES, Lesson
from tests.browser.playing import (
    CAN_KEEP,
    CAN_ROLL,
    action,
    each,
    is_over,
    roll,
    start,
    start_level,
    step,
    swap,
    take_the_nudge,
    wait_past,
)
from tests.browser.rooms import PHONE, begin, catch_up, controls_of, gather, join, slow_down
from tests.browser.test_builders import earn_a_piece
from tests.browser.test_revision import answer
from tests.browser.tournaments import class_with_bots, skip_ahead, stop_every_bot
from tests.browser.workshop import (
    STARTING,
    drop,
    marks_on_the_page,
    open_file,
    run,
    run_tests,
    start_playing,
    trace,
    type_in,
)
from tests.homework import as_csv, from_moodle, worksheet_of, zipped
from tests.students import sources
from tests.webapp.course.authoring.authors import CLASS, PROGRAM
from webapp import create_app

TOURS = {}
NOT_PAGES = {
    *("static", "teacher.enter", "controls.assist", "packs.confirm"),  # the last three redirect
    *("boards.file", "packs.file", "packs.template", "lab.doctest", "steps.doctest"),
    *("packs.gift", "packs.zipped"),
    *("reports.answers_file", "classes.file", "results.scores"),
    *("files.file", "teaching.collect", "following.news"),
    *("files.folder", "shelf.export"),
    *("showing.picture", "me.still"),
    *("mine.calls", "mine.ways", "mine.checks"),
    *("runtime.file", "marking.marks_file", "marking.feedback_file"),
}
LONG_QUESTION = (
    "Quina d'aquestes afirmacions explica millor per què hi ha estacions de l'any a la Terra, "
    "i per què són oposades als dos hemisferis?;"
    "L'eix de la Terra està inclinat respecte del pla de la seva òrbita;"
    "La Terra és molt més a prop del Sol a l'estiu que no pas a l'hivern;"
    "La Lluna tapa una part de la llum del Sol durant uns quants mesos;"
    "Els corrents dels oceans canvien de sentit dues vegades cada any\n"
)


def tour(endpoints):
    def register(walk):
        TOURS[walk] = set(endpoints.split())
        return walk

    return register


def url_map(folder):
    app = create_app({"DATA": folder, "CLOCK": False})
    app.extensions["rooms"].db.close()
    return app.url_map


def test_the_tours_stop_at_every_page(tmp_path):
    readable = {rule.endpoint for rule in url_map(tmp_path).iter_rules() if "GET" in rule.methods}
    assert readable - NOT_PAGES == set().union(*TOURS.values())


def go(page, path):
    page.goto(page.evaluate("path => new URL(path, location).href", path))
    return page


def follow(page, selector):
    with page.expect_navigation():
        page.locator(selector).first.click()
    return page


def unfold(page):
    each(page, "main details", "e.open = true")
    return page


def with_python(page):
    action(page, "python").click()
    page.wait_for_selector(".python")
    return page


def upload(page, text, header="Pregunta;Correcta;Incorrecta\n"):
    text = header + text
    file = {"name": "Repàs de Python.csv", "mimeType": "text/csv", "buffer": text.encode()}
    go(page, "/packs").set_input_files("[name=file]", file)
    return follow(page, "[data-action=upload]")


def quiz_room(visit, pack, typed=False):
    """`pack` is the text of a file, or None for the questions about Python."""
    host = visit(size=(1920, 1080))
    if pack:
        go(follow(upload(host, pack), "[data-action=save-pack]"), "/")
    follow(host, "[data-action=host-snakes]")
    unfold(follow(host, "#gathering a"))
    host.select_option("[name=pack]", index=1 if pack else 7)
    host.set_checked("[name=typed]", typed)
    follow(host, "[data-action=save]")
    slow_down(host)
    link = host.get_attribute("[data-join-url]", "data-join-url")
    pupils = [join(visit, link, name) for name in ("Maria del Mar", "Pol")]
    begin(host, pupils)
    return host, pupils


@tour("home.page home.options gems.levels gems.how_to_play hosting.connecting join.ask_code")
def front_pages(visit, server):
    page = start(visit(), "snakes")
    follow(go(page, "/"), "[data-action=host-gems]")
    for path in "/", "/new/snakes", "/new/gems", "/gems/levels", "/gems/how-to-play":
        yield path, unfold(go(page, path))
    for path in "/help/connecting", "/j", "/nowhere":
        yield path, go(page, path)


@tour("play.page steps.page steps.games odds.swings hosting.invite")
def snakes(visit, server):
    page = visit(re.search(r"/teacher/\w+", server.greeting)[0])
    unfold(go(page, "/new/snakes")).check("[name=chances]")
    address = follow(page, "[data-action=begin]").url
    roll(page)
    page.wait_for_selector(CAN_ROLL)
    yield "playing", page
    page.click(".menu summary")
    yield "menu", page
    action(page, "rules").click()
    yield "rules", page
    yield "python", with_python(go(page, address))
    yield "source", unfold(page)
    for path in "/steps?at=1", "/games", "/chances":
        yield path, go(page, address + path)
    go(page, address).click(".menu summary")
    yield "invitation", follow(page, "[data-action=share]")


@tour("play.page home.page home.delete")
def snakes_ended(visit, server):
    page = visit("/boards")
    page.fill("[name=squares]", "12")
    follow(follow(page, "[data-action=new-board]"), "[data-action=play-board]")
    while not is_over(page):
        roll(page)
    yield "ended", page
    yield "home", unfold(go(page, "/"))
    yield "delete", follow(page, "[data-action=delete-game]")


@tour("duel.options play.page duel.decider")
def duel(visit, server):
    page = unfold(visit("/duel?rival=person&die=20"))
    yield "options", page
    yield "choice", follow(page, "[data-action=begin]")
    while not is_over(page):
        roll(page, CAN_KEEP)
    yield "decider", follow(page, "[data-action=decider]")


@tour("hosting.projector play.page")
def duel_room(visit, server):
    lesson = Lesson(server, "snakes", names=NAMES[:4], mode="duel", timer="120")
    lesson.command("start")
    lesson.play(slice(1))
    yield "wall", lesson.show(lesson.lend(lesson.host, visit(None)), "/wall")
    yield "a vote", lesson.show(lesson.lend(lesson.pupils[0], visit(None, PHONE)))


@tour("play.page steps.page gems.challenge gems.accept")
def gems(visit, server):
    page = visit("/new/gems")
    page.fill("[name=moves]", "1")
    address = follow(page, "[data-action=begin]").url
    yield "playing", page
    swap(page)
    yield "ended", page
    yield "python", with_python(page)
    yield "stepping", go(page, address + "/steps?at=1.1")
    yield "challenge", go(page, address + "/challenge")
    yield "accept", go(page, "/gems/" + page.input_value("[data-challenge]").split("/gems/")[1])


@tour("gems.levels play.page")
def campaign(visit, server):
    page = visit("/gems/levels?race=1")
    yield "levels to race on", page
    yield "level", start_level(page, server.url, 13)
    while not is_over(page):
        take_the_nudge(page)
    yield "its ending", page


@tour(
    "hosting.projector hosting.watch join.page play.page pupils.page "
    "controls.page controls.options controls.delete switching.name switching.page "
    "me.page home.help_page"
)
def lobby(visit, server):
    host, (pupil,) = gather(visit, "snakes", ["Maria del Mar"])
    yield "lobby", host
    yield "waiting", pupil
    stranger = visit(host.get_attribute("[data-join-url]", "data-join-url"), PHONE)
    yield "join", unfold(stranger)
    stranger.fill("[name=name]", "Maria del Mar")
    yield "PIN", follow(stranger, "[data-action=join]")
    yield "me", follow(pupil, "[data-pin]")
    yield "help", go(pupil, "/help")
    desk = controls_of(host)
    yield "desk", unfold(desk)
    yield "watch", go(stranger, action(desk, "watch").get_attribute("href"))
    yield "seat", unfold(follow(desk, "[data-player] a"))
    yield "options", unfold(follow(host, "#gathering a"))
    yield "name", go(host, "name")
    host.fill("[name=name]", "2n B")
    yield "class", follow(host, "[data-action=save]")
    yield "switch", unfold(go(host, "switch"))
    yield "delete", go(host, "delete")


@tour("hosting.projector play.page controls.page")
def snakes_room(visit, server):
    host, pupils = gather(visit, "snakes", ["Maria del Mar", "Pol"])
    begin(host, pupils)
    roll(pupils[0])
    catch_up([host, *pupils], 1)
    desk = unfold(controls_of(host))
    yield from {"wall": host, "phone": pupils[0], "desk": desk}.items()
    action(desk, "end").click()
    for name, page in {"podium": host, "ended": pupils[0]}.items():
        page.wait_for_selector(".podium")
        yield name, page


@tour("hosting.projector play.page")
def race(visit, server):
    host, pupils = gather(visit, "gems", ["Maria del Mar", "Pol"])
    begin(host, pupils)
    swap(pupils[0])
    catch_up([host], 1)
    yield from {"wall": host, "phone": pupils[0]}.items()


@tour("hosting.projector play.page reports.answers")
def choices(visit, server):
    host, pupils = quiz_room(visit, LONG_QUESTION)
    yield from {"open wall": host, "open phone": pupils[0]}.items()
    for number, pupil in enumerate(pupils, step(host) + 1):
        pupil.click("[name=choice]:has-text('eix')")
        catch_up([host, *pupils], number)
    yield from {"closed wall": host, "closed phone": pupils[0]}.items()
    yield "python", with_python(pupils[0])
    yield "answers", unfold(go(host, "answers"))


@tour("hosting.projector play.page controls.page reports.answers")
def typing(visit, server):
    host, pupils = quiz_room(visit, None, typed=True)
    yield "open phone", pupils[0]
    for pupil in pupils:
        before = step(pupil)
        pupil.fill("[name=answer]", "no ho sé")
        pupil.keyboard.press("Enter")
        for page in host, *pupils:
            wait_past(page, before)
    yield from {"closed wall": host, "closed phone": pupils[0], "desk": controls_of(host)}.items()
    yield "corrected", follow(unfold(go(host, "answers")), "[data-action=correct]")


@tour("hosting.projector play.page controls.page")
def revision(visit, server):
    host = follow(visit("/packs"), "[data-action=host-revision][value=tables-2]")
    pupil = join(visit, host.get_attribute("[data-join-url]", "data-join-url"), "Maria del Mar")
    begin(host, [pupil])
    yield "open", pupil
    answer(pupil)
    late = join(visit, host.get_attribute("[data-join-url]", "data-join-url"), "Pol")
    host.wait_for_selector("[data-knocking]")
    yield from {"earned": pupil, "wall": host, "waiting to come in": late}.items()
    yield "a newcomer in Controls", go(host, "desk")


@tour("hosting.projector play.page controls.page")
def dragon(visit, server):
    lesson = Lesson(server, "gems", names=["Ona"], mode="dragon")
    lesson.command("start")
    yield "phone", lesson.show(lesson.lend(lesson.pupils[0], visit(None)))
    host = lesson.lend(lesson.host, visit(None))
    yield "wall", lesson.show(host, "/wall")
    yield "Controls", lesson.show(host, "/desk")


@tour("hosting.projector play.page controls.page")
def builders(visit, server):
    host, [pupil] = gather(visit, "snakes", names=["Maria del Mar"])
    host.click("[data-mode=builders]")
    host.wait_for_selector(".roster")
    yield "teams", host
    begin(host, [pupil])
    earn_a_piece(pupil)
    yield "building", pupil
    pupil.click("#square-30")
    pupil.click("#build-snake")
    host.wait_for_selector("[data-piece]")
    yield "wall", host
    yield "teams in Controls", unfold(go(host, "desk"))


@tour("links.page practice.page mistakes.page")
def afterwards(visit, server):
    host, pupils = quiz_room(visit, LONG_QUESTION)
    for number, pupil in enumerate(pupils, step(host) + 1):
        pupil.click("[name=choice]:has-text('Lluna')")
        catch_up([host, *pupils], number)
    action(unfold(go(host, "desk")), "end").click()
    yield "mistakes", follow(pupils[0], "[data-action=mistakes]")
    yield "link", follow(go(host, "answers"), "[data-action=practice-link]")
    yield "practice", visit(host.get_attribute("[data-practice-url]", "href"), PHONE)


@tour("classes.page classes.pupil marking.page")
def class_page(visit, server):
    host, pupils = quiz_room(visit, LONG_QUESTION)
    pupils[0].click("[name=choice]:has-text('Lluna')")
    action(unfold(go(host, "desk")), "end").click()
    go(host, "name").fill("[name=name]", "2n B")
    with host.expect_navigation():
        host.keyboard.press("Enter")
    drop(go(host, "/marking"), zipped(from_moodle(["Pol Rius", "Laia Serra"])))
    marks_on_the_page(host)
    host.select_option("[name=class]", label="2n B")
    yield "whose marks", unfold(follow(host, "[data-action=link-class]"))
    yield "the class", unfold(follow(host, "[data-action=class-page]"))
    yield "a pupil", follow(host, "[data-player=Pol] a")


@tour("boards.shelf boards.editor boards.delete odds.printed odds.simulation")
def boards(visit, server):
    page = visit("/boards")
    board = follow(page, "button.tile").url.split("?")[0]
    yield "odds", unfold(page)
    for path in "/print", "/simulation", "/delete":
        yield path, go(page, board + path)
    go(page, board).fill("#jump-1 [name=to]", "999")
    page.keyboard.press("Enter")
    page.wait_for_selector("#editor-faults .problem")
    yield "faults", page
    yield "shelf", go(page, "/boards")


@tour("packs.shelf packs.preview packs.editor packs.question packs.delete lab.page")
def packs_and_lab(visit, server):
    page = upload(visit(), LONG_QUESTION + "6 × 7;42\n", header="")
    yield "cards", page
    upload(page, LONG_QUESTION + "Sense resposta\n6 × 7;42\n")
    yield "preview", unfold(page)
    pack = follow(page, "[data-action=save-pack]").url.split("?")[0].split("#")[0]
    yield "editor", unfold(page)
    yield "question", follow(page, "[data-action=edit-question]")
    yield "undo", follow(page, "[data-action=delete-question]")
    yield "delete", go(page, pack + "/delete")
    yield "shelf", unfold(go(page, "/packs"))
    yield "empty lab", go(page, "/lab")
    page.fill("#lab-lines", "t = TaulerSE(20)\nm = Match3(4, 5)\nlen(m)\nimport math")
    page.keyboard.press("Enter")
    page.wait_for_selector("#lab-said .problem")
    yield "lab", page


@tour(
    "workshop.page workshop.exercise workshop.earlier mine.page hosting.projector "
    "controls.page teaching.code stepping.page bots.page"
)
def workshop(visit, server):
    teacher = visit("/workshop")
    yield "the exercises", teacher
    teacher.check("[value=match3]")
    follow(teacher, "[data-action=host-workshop]")
    pupil = visit(teacher.get_attribute("[data-join-url]", "data-join-url"))
    pupil.fill("[name=name]", "Núria")
    go(follow(pupil, "[data-action=join]"), "/workshop/match3")
    run_tests(pupil, sources("rows are one list")["match3"])
    yield "a failed check", pupil
    trace(pupil, "[data-look-here]")
    yield "a check, step by step", pupil
    pupil.keyboard.press("Escape")
    teacher.wait_for_selector(".mistake")  # which has come live
    yield "a lesson's wall", teacher
    yield "a lesson's controls", go(teacher, "desk")
    yield "a pupil's code", follow(teacher, "[data-action=read-code][href$=match3]")
    follow(follow(teacher, "[data-action=on-the-projector]"), "[data-action=step-on-the-projector]")
    teacher.wait_for_selector("#failures button", timeout=STARTING)
    yield "what to step through on the projector", teacher
    start_playing(pupil)
    yield "a game that has stopped", pupil
    run_tests(go(pupil, "/workshop/hola"), 'print("Hola")')
    yield "an answer on a board", pupil
    start_playing(pupil)
    yield "a chapter's game", pupil
    yield "earlier versions", unfold(go(pupil, "/workshop/match3/versions"))
    run(go(pupil, "/workshop/playground"), "print(1 / int(input('Dau? ')))")
    yield "a program that asks", pupil
    type_in(pupil, "0")
    pupil.wait_for_selector("[data-output] .error")
    yield "a program that has failed", pupil
    open_file(go(pupil, "/workshop/duel_bot"), "def tria_dau(*_):\n    while True: pass")
    follow(pupil, "[data-action=play-mine]").click("[data-action=climb]")
    for state in "bot-replay [data-fault]", "#climbed[data-over]":
        pupil.wait_for_selector(state, timeout=STARTING)
    yield "a bot's game and its ladder", pupil


@tour("hosting.projector controls.page play.page show.replay")
def tournament(visit, server):
    lesson = class_with_bots(server, "duel_bot", ["first", "first"])
    lesson.host.post(f"{lesson.address}/switch/tournament", {"bot": "duel_bot"})
    stop_every_bot(lesson)
    skip_ahead(lesson, times=2)
    lesson.command("show/pause", paused="on")
    teacher = lesson.show(lesson.lend(lesson.host, visit(None)), "/wall")
    yield "a final", teacher
    skip_ahead(lesson)
    teacher.wait_for_selector("#game[data-over]")
    yield "the bots' podium", teacher
    yield "a tournament's controls", lesson.show(teacher, "/desk")
    pupil = lesson.show(lesson.lend(lesson.pupils[0], visit(None, PHONE)))
    yield "one's own bot", pupil
    yield "its best game", follow(pupil, "[data-action=best-game]")


@tour("authoring.editor shelf.arrivals")
def own_exercises(visit, server):
    page = visit("/workshop")
    drop_files(page, CLASS | {"edat.py": PROGRAM["edat.py"], "edat.out": "?"})
    earned(page, count=2)
    yield "new exercises", page
    try_out(follow(page, "#arrivals h2 a"), "Pila()")
    yield "an exercise's editor", unfold(page)


@tour("lists.new lists.page lists.cards")
def class_list(visit, server):
    page = visit("/classes/new")
    yield "a new class", page
    page.fill("[name=name]", "2n B")
    page.fill("[name=pasted]", "Curs 2026\nFERNÁNDEZ PUIGDOMÈNECH, MARIA DEL MAR\nRoca, Pau")
    yield "its names", follow(page, "[data-action=read-list]")
    yield "more pupils", go(follow(page, "[data-action=add-pupils]"), "list")
    yield "the cards", go(page, "cards")


@tour("marking.shelf marking.page marking.pupil marking.worksheet_page")
def marking(visit, server):
    page = visit("/marking")
    yield "the zip", page
    drop(page, zipped(from_moodle(["Nil Camps", "Laia Serra"])))
    marks_on_the_page(page)
    yield "the marks", unfold(page)
    yield "a pupil", follow(page, "[data-player] a")
    follow(page, "[data-action=to-marks]")
    yield "Moodle's worksheet", follow(page, "[data-action=to-worksheet]")
    sheet = as_csv(worksheet_of(["Nil Camps", "Laia Serra", "Ona Pla"]))
    page.set_input_files("[name=worksheet]", {"name": "a.csv", "mimeType": "", "buffer": sheet})
    yield "filled in", unfold(follow(page, "[data-action=fill]"))
