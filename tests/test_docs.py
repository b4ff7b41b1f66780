"""The manual's commands work after the README's set-up, which puts nothing on the PATH."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMAND = re.compile(r"(?:^|`)(?:\w+=\S+ )?((?:python3?|serps-i-joies) [^`\n]+)", re.MULTILINE)
NEED_NO_PACKAGES = ("python3 run.py", "python3 -m doctest")
IN_THE_ENVIRONMENT = "speed.md"  # which says so at its top


def test_every_command_works_with_the_system_s_python():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    texts = [page.read_text(encoding="utf-8") for page in pages if page.name != IN_THE_ENVIRONMENT]
    commands = [command for text in texts for command in COMMAND.findall(text)]
    assert any(command.startswith("python3 run.py check ") for command in commands)
    assert [command for command in commands if not command.startswith(NEED_NO_PACKAGES)] == []
