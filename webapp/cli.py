"""The `serps-i-joies` command."""

import argparse
import io
import re
import sys
from pathlib import Path
from typing import NoReturn

from core.game import Refused
from webapp import create_app
from webapp.web import language
from webapp.web.language import _


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, _("The options weren't understood (%(why)s). Try --help.", why=message) + "\n")


def main(argv: list[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # Windows' pipes aren't UTF-8
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    with language.in_the_terminal():
        options = _parser().parse_args(argv)
        try:
            return int(options.run(options))
        except Refused as refusal:
            print(language.explain(refusal), file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130


def _parser() -> Parser:
    parser = Parser(prog="serps-i-joies", description=_("Serves the games to your network."))
    add = parser.add_argument
    add("--host", default="0.0.0.0", help=_("the address to listen on (default: all of them)"))
    add("--port", type=int, help=_("the port (default: 8000, or the next that is free)"))
    add("--data", type=Path, metavar="DIR", help=_("the folder where games are saved"))
    add("--public-url", type=_url, metavar="URL", help=_("the address to put in join links"))
    about = _("delete games and names after this many days unused (default: never)")
    add("--keep-days", type=_count, metavar="N", help=about)
    add("--no-browser", action="store_true", help=_("don't open a browser"))
    parser.set_defaults(run=_serve)

    commands = parser.add_subparsers()
    about = _("mark students' modules, shut off from your files and the network")
    check = commands.add_parser("check", help=about, description=about)
    add = check.add_argument
    about = _("a student's folder, a class's folder or a zip")
    add("paths", type=Path, nargs="+", metavar="PATH", help=about)
    about = _("an exercise to mark by: its folder, its zip or a built-in's name. Can be repeated")
    add("--exercise", action="append", default=[], metavar="FOLDER_OR_ZIP", help=about)
    about = _("the exercises to mark, by name (default: the course's four)")
    add("--only", metavar="A,B", help=about)
    add("--json", action="store_true", help=_("print the marks as JSON"))
    add("--csv", type=Path, metavar="FILE", help=_("write the marks to a spreadsheet"))
    about = _("write each student's feedback to a folder, or to a .zip")
    add("--feedback", type=Path, metavar="DIR", help=about)
    about = _("fill in Moodle's grading worksheet, and save it as FILE-marked.csv")
    add("--worksheet", type=Path, metavar="FILE", help=about)
    about = _("the language of the results (default: the terminal's)")
    add("--language", choices=language.LANGUAGES, help=about)
    about = _("how long code may give no sign of life before it is tried again (default: 5)")
    add("--seconds", type=_count, default=5, metavar="N", help=about)
    check.set_defaults(run=_check)

    about = _("print a file of questions as it is understood")
    questions = commands.add_parser("questions", help=about, description=about)
    add = questions.add_argument
    add("file", type=Path, metavar="FILE", help=_("a spreadsheet, CSV, a bank or a pack's zip"))
    add("--json", action="store_true", help=_("print the questions as JSON"))
    questions.set_defaults(run=_questions)
    return parser


def _count(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,2}", text):
        raise argparse.ArgumentTypeError(_("give a whole number from 1 to 999"))
    return int(text)


def _url(text: str) -> str:
    url = (text if "://" in text else f"http://{text}").rstrip("/")
    if not re.fullmatch(r"https?://[\w.\-:\[\]]{1,200}", url):
        raise argparse.ArgumentTypeError(_("write it like http://192.168.1.20:8000, with no path"))
    return url


def _check(options: argparse.Namespace) -> int:
    from webapp.course.marking.choosing import chosen
    from webapp.course.marking.command import report

    with language.speaking(options.language or language.of_terminal()):
        try:
            exercises = chosen(options.exercise, options.only)
        except Refused as refusal:
            Parser().exit(2, language.explain(refusal) + "\n")
        try:
            return 0 if report(exercises, options) else 1
        except Refused as refusal:  # here, so that it is in the language of the results
            print(language.explain(refusal), file=sys.stderr)
            return 1


def _questions(options: argparse.Namespace) -> int:
    from webapp.questions.formats.command import report

    return 0 if report(options.file, options.json) else 1


def _serve(options: argparse.Namespace) -> int:
    from gevent import monkey

    monkey.patch_all(
        subprocess=False, os=False, signal=False, ssl=False
    )  # before the app is imported
    from webapp.server.serve import serve
    from webapp.store.faults import Fault

    try:
        serve(options, create_app)
    except Fault as fault:
        print(f"{fault.place}: {_(fault.message)}", file=sys.stderr)
        return 1
    return 0
