"""`run.py`, on a tiny stand-in for the project, with a pip that needs no network."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

import run
from webapp.web import language

PYPROJECT = '[project.optional-dependencies]\nbrowser = ["playwright>=1"]\ncheck = ["deno>=2"]\n'

# Found on PYTHONPATH before the real pip. It notes each call, and "installs" bare metadata.
PIP = """
import os, pathlib, sys, sysconfig
with open(os.environ["PIP_CALLS"], "a") as calls:
    print(sys.argv[-1], file=calls)
if sys.argv[-1] == os.environ.get("PIP_FAILS_ON"):
    sys.exit("something odd")
purelib = pathlib.Path(sysconfig.get_path("purelib"))
(purelib / "_serps_i_joies.pth").write_text(os.getcwd(), encoding="utf-8")
for name in ["serps_i_joies", "flask"] if sys.argv[-1] == "." else [sys.argv[-1].split(">")[0]]:
    folder = purelib / f"{name}-1.dist-info"
    folder.mkdir(exist_ok=True)
    (folder / "METADATA").write_text(f"Name: {name}\\nVersion: 1\\n")
"""
# Installing the real pip takes seconds, so only one test does.
VENV_WITHOUT_PIP = """
import sysconfig, venv
def make_venv():
    venv.create(run.VENV, clear=True, symlinks=sys.platform != "win32")
    where = {"base": run.VENV, "platbase": run.VENV}
    run.Path(sysconfig.get_path("purelib", "venv", where), "pip.py").touch()
run.make_venv = make_venv
"""
ECHO = "import os, sys; print({!r}, os.path.basename(os.getcwd()), sys.argv[1:]); sys.exit(7)"


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "el meu projecte à"
        files = {
            self.root / "requirements.txt": "# To play.\nflask>=3\nabsent; os_name == 'none'\n",
            self.root / "pyproject.toml": PYPROJECT,
            self.root / "webapp/__init__.py": "",
            self.root / "webapp/__main__.py": ECHO.format("webapp"),
            self.root / "core/__init__.py": "",
            self.root / "core/taulers.py": "class TaulerSE: pass",
            self.root / "aliases/taulers.py": "from core.taulers import TaulerSE",
            "fakes/pip.py": PIP,
            "fakes/pytest.py": ECHO.format("pytest"),
            "class/webapp.py": "raise SystemExit('a file in the working folder was imported')",
            "calls": "",
        }
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        shutil.copy(run.__file__, self.root)

    def start(self, *arguments, before=VENV_WITHOUT_PIP, **environment):
        environment = os.environ | {
            "LANGUAGE": "en",
            "PYTHONUTF8": "1",
            "PYTHONPATH": str(self.folder / "fakes"),
            "PIP_CALLS": str(self.folder / "calls"),
            **environment,
        }
        code = f"import sys; sys.path.insert(0, {str(self.root)!a}); import run\n"
        code += f"{before}\nsys.exit(run.main(sys.argv[1:]))"
        return subprocess.run(
            [sys.executable, "-B", "-c", code, *arguments],
            cwd=self.folder / "class",
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    def installs(self):
        return (self.folder / "calls").read_text().split()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def only_line(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.slow
@pytest.mark.exhaustive
def test_it_makes_a_real_venv_and_passes_on_arguments_folder_and_exit_code(project):
    result = project.start("--data", "two words", before="")
    assert (result.returncode, result.stdout) == (7, "webapp class ['--data', 'two words']\n")
    assert (project.root / ".venv/pyvenv.cfg").is_file()


def test_the_second_start_installs_nothing_and_says_nothing(project):
    assert "Installing" in project.start().stderr
    again = project.start()
    assert (again.returncode, again.stderr, project.installs()) == (7, "", ["."])


@pytest.mark.parametrize("name", ["requirements.txt", "pyproject.toml"])
def test_a_changed_list_is_installed_again(project, name):
    project.start()
    with (project.root / name).open("a") as file:
        file.write("# changed\n")
    assert (project.start().returncode, project.installs()) == (7, [".", "."])


@pytest.mark.parametrize("pattern", [run.PYTHON.relative_to(run.VENV).as_posix(), "**/flask-1.*"])
def test_a_broken_venv_is_mended(project, pattern):
    project.start()
    path = next((project.root / ".venv").glob(pattern))
    path.rename(path.with_name("lost"))
    assert (project.start().returncode, project.installs()) == (7, [".", "."])


def test_a_moved_project_gets_a_new_venv(project):
    project.start()
    (project.root / ".venv/old").touch()
    project.root = project.root.rename(project.folder / "elsewhere")
    assert (project.start().returncode, project.installs()) == (7, [".", "."])
    assert not (project.root / ".venv/old").exists()


def test_a_failed_installation_says_so_and_is_tried_again(project):
    failed = project.start(PIP_FAILS_ON=".")
    assert (failed.returncode, failed.stdout) == (1, "")
    told = failed.stderr.splitlines()[-1]
    assert "64-bit" in told and told.endswith("install.log")
    assert "something odd" in (project.root / ".venv/install.log").read_text()
    assert (project.start().returncode, project.installs()) == (7, [".", "."])


def test_another_python_gets_a_new_venv_after_a_failure(project):
    project.start(PIP_FAILS_ON=".")
    (project.root / ".venv/old").touch()
    project.start(before=VENV_WITHOUT_PIP + "sys.version_info = (3, 99)")
    assert not (project.root / ".venv/old").exists()


def test_the_venv_imports_the_projects_own_files_from_anywhere_with_no_pth_file(project):
    project.start()
    assert list(project.root.glob(".venv/**/*.pth")) == []
    python = project.root / run.PYTHON.relative_to(run.ROOT)
    code = f"""
import taulers, core.taulers, webapp
assert taulers.TaulerSE is core.taulers.TaulerSE
assert webapp.__file__ == {str(project.root / "webapp/__init__.py")!a}
"""
    subprocess.run([python, "-I", "-c", code], cwd=project.folder, check=True)


def test_testing_installs_its_extras_once_and_runs_pytest_in_the_project(project):
    project.start("test")
    result = project.start("test", "-k", "gems")
    assert (result.returncode, result.stdout) == (7, "pytest el meu projecte à ['-k', 'gems']\n")
    assert project.installs() == [".", "deno>=2", "playwright>=1"]


def test_the_first_check_installs_its_extra_and_does_not_start_without_it(project):
    project.start()
    failed = project.start("check", "anna", PIP_FAILS_ON="deno>=2")
    assert (failed.returncode, failed.stdout) == (1, "") and "online" in failed.stderr
    for _ in range(2):
        assert project.start("check", "anna").stdout == "webapp class ['check', 'anna']\n"
    assert project.installs() == [".", "deno>=2", "deno>=2"]


def test_testing_carries_on_loudly_without_the_browser_extra(project):
    result = project.start("test", PIP_FAILS_ON="playwright>=1")
    assert result.stdout.startswith("pytest")
    assert "the browser tests won't run" in result.stderr


@pytest.mark.parametrize(
    ("terminal", "words"), [("en_GB", "needs"), ("ca_ES", "necessita"), ("es_ES", "necesita")]
)
def test_an_old_python_gets_one_line_in_the_terminals_language(project, terminal, words):
    result = project.start(before="sys.version_info = (3, 10, 0)", LANGUAGE=terminal)
    assert f"{words} Python 3.11" in only_line(result)
    assert not (project.root / ".venv").exists()


def test_a_python_without_venv_gets_one_line(project):
    result = project.start(before="run.runs = lambda *arguments: False")
    assert "sudo apt install python3." in only_line(result)


def test_a_folder_that_cannot_hold_the_venv_gets_one_line(project):
    (project.root / ".venv").write_text("a file in the way")
    assert only_line(project.start(before="")).startswith("Can't prepare")


def test_a_full_disk_is_named_when_the_venv_cannot_be_made(project):
    (project.root / ".venv").write_text("a file in the way")
    full = "run.shutil.disk_usage = lambda path: type('Usage', (), {'free': 0})"
    assert only_line(project.start(before=full)).startswith("The disk is full.")


def test_python_3_6_can_parse_it():
    tree = ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 6))
    assert "__future__" not in ast.dump(tree)


@pytest.mark.parametrize("name", ["ca_ES.UTF-8", "es_MX", "Spanish_Spain", "fr_FR", "C"])
def test_it_speaks_the_same_language_as_the_server(monkeypatch, name):
    monkeypatch.setenv("LANGUAGE", name)
    assert run.language() == language.of_terminal()


@pytest.mark.parametrize("key", run.MESSAGES)
def test_each_message_is_in_every_language_with_the_same_blanks(key):
    texts = run.MESSAGES[key]
    assert texts.keys() == language.LANGUAGES.keys()
    blanks = {frozenset(p[1] for p in Formatter().parse(text) if p[1]) for text in texts.values()}
    assert len(blanks) == 1
