"""From the downloaded ZIP to a lesson, with Windows' Python 3.11. Run it with `.ci/wine`."""

import re
import shutil
from contextlib import closing, contextmanager

import pytest

from tests.server import ROOT, Port
from tests.students import hand_in
from tests.systems.wine import Windows, windows_path, zip_of_the_project
from tests.webapp.faults.phones import Phone

FOLDER = "Jocs d'Álex i Núria (1)"  # read as cp1252, the UTF-8 of ú is wrong, and of Á an error
LAUNCHER = "start-windows.bat"
PAUSE = "Press any key"
NAMES = ["Núria", "محمد", "李"]


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    return Windows(tmp_path_factory.mktemp("desktop"))


@pytest.fixture(scope="module")
def project(windows):
    """The unzipped folder, after its first start."""
    with zip_of_the_project(windows.desktop) as download:
        download.extractall(windows.desktop / FOLDER)
    status, printed = windows.run(*double_click(windows.desktop / FOLDER), "--help")
    log = windows.desktop / FOLDER / ".venv/install.log"
    assert status == 0, printed + (log.read_text(errors="replace") if log.exists() else "")
    return windows.desktop / FOLDER


@pytest.fixture
def port():
    reserved = Port()
    reserved.release()  # or it would keep Windows' server out
    return reserved.number


def double_click(folder):
    return "cmd", "/c", "call", windows_path(folder / LAUNCHER)


def serve(project, port):
    return *double_click(project), "--host", "127.0.0.1", "--port", str(port), "--no-browser"


@contextmanager
def serving(windows, project, port):
    with windows.start(*serve(project, port)) as window:
        greeting = ""
        while "Ctrl-C" not in greeting:
            greeting += (line := window.stdout.readline())
            assert line and "Traceback" not in line, greeting + window.communicate("\n")[0]
        assert "Installing" not in greeting
        yield window


def python_of(project):
    return windows_path(project / ".venv/Scripts/python.exe")


def test_the_zip_keeps_what_each_launcher_needs(tmp_path):
    with zip_of_the_project(tmp_path) as download:
        assert download.getinfo("start-mac.command").external_attr >> 16 & 0o100
        assert b"\r" not in download.read("start-mac.command")
        assert all(line.endswith(b"\r") for line in download.read(LAUNCHER).split(b"\n")[:-1])


def test_a_launcher_that_is_still_in_the_zip_says_so(windows, tmp_path):
    shutil.copy(ROOT / LAUNCHER, tmp_path)
    status, printed = windows.run(*double_click(tmp_path))
    assert status == 1 and "Extract the whole ZIP" in printed and PAUSE in printed


@pytest.fixture
def bare(tmp_path):
    """A launcher and a run.py that fails, beside a `python` that acts like the Store's stub."""
    shutil.copy(ROOT / LAUNCHER, tmp_path)
    (tmp_path / "run.py").write_text("print('started'); raise SystemExit(1)")
    (tmp_path / "python.bat").write_text("@exit /b 9009\r\n")
    return tmp_path


def test_without_python_it_says_where_to_get_it(windows, bare):
    status, printed = windows.run(*double_click(bare), path=[bare])
    assert status == 1
    for words in "Cal Python", "Hace falta Python", "is needed", "python.org/downloads", PAUSE:
        assert words in printed


def test_it_finds_python_through_py_and_stays_open_after_a_failure(windows, bare):
    python = windows_path(windows.python / "python.exe")
    (bare / "py.bat").write_text(f'@"{python}" %2 %3\r\n')  # without the -3
    status, printed = windows.run(*double_click(bare), path=[bare])
    assert status == 1 and "started" in printed and PAUSE in printed


def test_a_room_is_played_to_its_end_across_a_kill(windows, project, port, tmp_path):
    def squares():
        page = host.ask(f"{room}/wall").text
        return re.findall(r'data-(?:step|token|square)="(.*?)"', page)

    def play_a_lap():
        for pupil in pupils:
            if 'data-action="roll"' in pupil.ask(room).text:
                pupil.try_roll(room, pupil.turn(room))

    with serving(windows, project, port):
        host, *pupils = [Phone(port) for _ in range(4)]
        script = re.search(r'src="(/static/[^"]+\.js[^"]*)"', host.ask("/").text)[1]
        assert "javascript" in host.ask(script).getheader("Content-Type")
        room = host.open("/host/snakes")
        with closing(host.stream(f"{room}/wall")) as wall:
            for pupil, name in zip(pupils, NAMES, strict=True):
                pupil.join(host, room, name)
            pushed = b""
            while NAMES[-1].encode() not in pushed:
                pushed += (more := wall.recv(2**16))
                assert more
            host.command(room, "start")
            at_the_start = squares()
            play_a_lap()
            before_the_kill = squares()
            assert before_the_kill != at_the_start
            windows.kill_python()

    with serving(windows, project, port):
        assert squares() == before_the_kill
        for _ in range(500):
            if "data-over" in host.ask(f"{room}/wall").text:
                break
            play_a_lap()
        else:
            pytest.fail("the game never ended")
        results = host.ask(f"{room}/results.csv").text
        assert all(name in results for name in NAMES)
        assert host.ask(f"{room}/chances").status == 200  # NumPy, in a real thread
        doctest = host.ask(f"{room}/doctest").text

        status, printed = windows.run(*serve(project, 0))
        assert status == 1 and "already running" in printed

    (hand_in(tmp_path) / "game.txt").write_text(doctest, encoding="utf-8")
    assert ">>> p.mou_fitxa" in doctest
    assert windows.run("python", "-m", "doctest", "game.txt", cwd=tmp_path) == (0, "")


def test_check_installs_deno_and_marks_nothing_since_wine_cannot_run_it(windows, project, tmp_path):
    hand_in(tmp_path / "Núria Puig")
    status, printed = windows.run(*double_click(project), "check", "Núria Puig", cwd=tmp_path)
    assert (project / ".venv/Scripts/deno.exe").is_file(), printed
    assert status == 1 and "Nothing was marked: Deno couldn't start" in printed, printed


def test_the_courses_names_import_and_doctest_reads_their_accents(windows, project, tmp_path):
    lines = [">>> import taulers, iserps, partida, partides, match3"]
    lines += [">>> match3.Match3(2, 3).alçada", "2"]
    (tmp_path / "lab.txt").write_text("\n".join(lines), encoding="utf-8")
    assert windows.run(python_of(project), "-m", "doctest", "lab.txt", cwd=tmp_path) == (0, "")
