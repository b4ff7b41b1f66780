#!/usr/bin/env python3
"""Sets the project up in `.venv`, then serves the games or runs the tests.

    python3 run.py [options of serps-i-joies]
    python3 run.py test [options of pytest]
    python3 run.py test --all            (adds the exhaustive tests, as CI does)
    python3 run.py test -m "not slow"    (only the quick ones)

This file runs before anything is installed, so it uses only the standard library and carries
its own translations. Its syntax is that of Python 3.6, so that it can say "too old".
"""

import hashlib
import locale
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

VERSION = f"{sys.version_info[0]}.{sys.version_info[1]}"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
HOME = VENV / "made-for.txt"  # a virtual environment stops working when its folder moves
LOG = VENV / "install.log"
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"

FORWARDER = """\
# Written by run.py. Importing this gives the module of the same name in the project's folder.
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

spec = PathFinder.find_spec(__name__, [{folder!a}])
if spec is None:
    raise ModuleNotFoundError("The project has moved. Start run.py again.", name=__name__)
sys.modules[__name__] = module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
"""

MESSAGES = {
    "old": {
        "en": "Serps i Joies needs Python 3.11 or later, and this is {version}: see python.org.",
        "ca": "Serps i Joies necessita Python 3.11 o posterior, i tens el {version}: "
        "mira python.org.",
        "es": "Serps i Joies necesita Python 3.11 o posterior, y tienes el {version}: "
        "mira python.org.",
    },
    "no venv": {
        "en": "This Python lacks its venv module. On Debian or Ubuntu: {command}",
        "ca": "A aquest Python li falta el mòdul venv. A Debian o Ubuntu: {command}",
        "es": "A este Python le falta el módulo venv. En Debian o Ubuntu: {command}",
    },
    "no folder": {
        "en": "Can't prepare {folder} ({why}). Copy the project to a folder of your own.",
        "ca": "No es pot preparar {folder} ({why}). Copia el projecte a una carpeta teva.",
        "es": "No se puede preparar {folder} ({why}). Copia el proyecto a una carpeta tuya.",
    },
    "installing": {
        "en": "Installing into {folder}. This needs the internet, but only this once…",
        "ca": "S'està instal·lant a {folder}. Cal internet, però només aquest cop…",
        "es": "Instalando en {folder}. Hace falta internet, pero solo esta vez…",
    },
    "not installed": {
        "en": "The installation failed. Check that you are online, and that this is a 64-bit "
        "Python. Details: {log}",
        "ca": "La instal·lació ha fallat. Comprova que tens connexió i que aquest Python és de "
        "64 bits. Detalls: {log}",
        "es": "La instalación ha fallado. Comprueba que tienes conexión y que este Python es de "
        "64 bits. Detalles: {log}",
    },
    "disk full": {
        "en": "The disk is full. Free 500 MB and try again.",
        "ca": "El disc és ple. Allibera 500 MB i torna-hi.",
        "es": "El disco está lleno. Libera 500 MB y reinténtalo.",
    },
    "no browser": {
        "en": "WARNING: Playwright wasn't installed, so the browser tests won't run. See {log}",
        "ca": "AVÍS: sense Playwright, no es faran les proves del navegador. Mira {log}",
        "es": "AVISO: sin Playwright, no se harán las pruebas del navegador. Mira {log}",
    },
}


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):
        sys.exit(message("old", version=sys.version.split()[0]))
    command = arguments[0] if arguments else ""
    try:
        set_up(command)
    except OSError as error:
        sys.exit(cannot_prepare(error.strerror))
    if command == "test":
        os.chdir(ROOT)
        return hand_over(["-m", "pytest", *arguments[1:]])
    # -P: a student's own random.py or core.py in the working folder must not be imported.
    return hand_over(["-P", "-m", "webapp", *arguments])


def set_up(command: str) -> None:
    requirements = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    if not is_installed("project", ["serps-i-joies", *requirements]):
        if not venv_works():
            make_venv()
        HOME.write_bytes(bytes(ROOT))
        if not install("project", ["-r", "requirements.txt", "-e", "."]):
            sys.exit(message("not installed", log=LOG))
    forward_imports()
    if command in ("check", "test") and not has_extra("check"):
        sys.exit(message("not installed", log=LOG))
    if command == "test" and not has_extra("browser"):
        print(message("no browser", log=LOG), file=sys.stderr, flush=True)


def forward_imports() -> None:
    """Let the environment import the project from any folder, without pip's `.pth` file.

    On Windows, Python 3.11 misreads an accent in such a file, and may not even start. On macOS,
    Python skips one that iCloud has marked as hidden. Ordinary modules have neither fault.
    """
    packages = next(VENV.glob(PACKAGES))
    for path in packages.glob("*serps_i_joies.pth"):
        path.unlink()
    for module in [ROOT / "core", ROOT / "webapp", *ROOT.glob("aliases/*.py")]:
        forwarder = packages / module.stem / "__init__.py"
        code = FORWARDER.format(folder=str(module.parent)).encode()
        if not forwarder.is_file() or forwarder.read_bytes() != code:
            forwarder.parent.mkdir(exist_ok=True)
            forwarder.write_bytes(code)


def has_extra(name: str) -> bool:
    """Install one of the project's extras if it is missing, and say whether it is now there."""
    import tomllib  # new in Python 3.11

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["optional-dependencies"][name]
    return is_installed(name, requirements) or install(name, requirements)


def fingerprint() -> bytes:
    """Changes whenever what is installed may be out of date."""
    lists = [(ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")]
    return hashlib.sha256(b"\0".join([bytes(ROOT), *lists])).hexdigest().encode()


def stamp(part: str) -> Path:
    return VENV / f"installed-{part}.txt"


def is_installed(part: str, requirements: "list[str]") -> bool:
    """Whether `part` was installed from today's lists, and its packages are still there."""
    if not stamp(part).is_file() or stamp(part).read_bytes() != fingerprint():
        return False
    # A requirement with a marker, after ";", may be rightly absent from this machine.
    names = re.findall(r"^(\w[\w.-]*)[^;\n]*$", "\n".join(requirements), re.MULTILINE)
    return runs(f"import importlib.metadata as m; [m.distribution(name) for name in {names}]")


def venv_works() -> bool:
    moved = HOME.is_file() and HOME.read_bytes() != bytes(ROOT)
    # The same version, so that changing Python after a failed installation has its effect.
    check = f"sys.version_info[:2] == {sys.version_info[:2]} and sys.prefix != sys.base_prefix"
    return not moved and runs(f"import sys, pip; assert {check}")


def runs(code: str, python: Path = PYTHON) -> bool:
    quiet = subprocess.DEVNULL
    try:
        return subprocess.call([str(python), "-I", "-c", code], stdout=quiet, stderr=quiet) == 0
    except OSError:
        return False


def make_venv() -> None:
    # Not sys.executable, which may be in the very environment that is about to be cleared.
    base = Path(getattr(sys, "_base_executable", sys.executable))
    if not runs("import venv, ensurepip", base):
        sys.exit(message("no venv", command=f"sudo apt install python{VERSION}-venv"))
    command = [str(base), "-I", "-m", "venv", "--clear", str(VENV)]
    made = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if made.returncode:
        sys.exit(cannot_prepare((made.stderr + made.stdout).strip().rpartition("\n")[2]))


def cannot_prepare(why: object) -> str:
    is_full = shutil.disk_usage(ROOT).free < 20 * 2**20
    return message("disk full" if is_full else "no folder", folder=VENV, why=why)


def install(part: str, arguments: "list[str]") -> bool:
    print(message("installing", folder=VENV), file=sys.stderr, flush=True)
    stamp(part).unlink(missing_ok=True)  # written last, so that an interrupted run is repeated
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    pip.append("--prefer-binary")  # an older wheel, rather than a release that needs a compiler
    with LOG.open("wb") as log:
        if subprocess.call([*pip, *arguments], cwd=ROOT, stdout=log, stderr=log):
            return False
    stamp(part).write_bytes(fingerprint())
    return True


def hand_over(arguments: "list[str]") -> int:
    """Let the environment's Python take over, with its own exit code and its own Ctrl-C."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows can't replace a process. Ctrl-C reaches both, so this one just waits.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


def message(key: str, **values: object) -> str:
    return MESSAGES[key][language()].format(**values)


def language() -> str:
    """The terminal's language, chosen as `webapp.language.of_terminal` does."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return {"ca": "ca", "es": "es", "sp": "es"}.get(name[:2].lower(), "en")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
