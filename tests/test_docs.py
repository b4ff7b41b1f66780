"""The manual's links lead somewhere, and its commands work with nothing added to the PATH."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMAND = re.compile(r"(?:^|`)(?:\w+=\S+ )?((?:python3?|serps-i-joies) [^`\n]+)", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)]+)\)")
NEED_NO_PACKAGES = ("python3 run.py", "python3 -m doctest")
IN_THE_ENVIRONMENT = "speed.md"  # which says so at its top


def test_every_command_works_with_the_system_s_python():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    texts = [page.read_text(encoding="utf-8") for page in pages if page.name != IN_THE_ENVIRONMENT]
    commands = [command for text in texts for command in COMMAND.findall(text)]
    assert any(command.startswith("python3 run.py check ") for command in commands)
    assert [command for command in commands if not command.startswith(NEED_NO_PACKAGES)] == []


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    broken = []
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for link in LINK.findall(page.read_text(encoding="utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
