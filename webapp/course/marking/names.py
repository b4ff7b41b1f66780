"""Tells a pupil's name from what pupils call their files and folders."""

import re
import unicodedata
from collections.abc import Iterable

MOODLE = re.compile(r"((.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?)(.*)")
OF_WORK = re.compile(
    r"i?serps|escales|joies|match|tauler(s|se)?|partid(a|es|ase)|iter|jocs?|tot|de|[iy]"
    r"|ex(ercici|ercise)?s?|ejercicios?|pr[aàá]ctica|lab|parte?|deures|entreg(a|ues|as)|lliurament|soluci\w*"
    r"|src|codi|c[oó]digo|code|python|py|tests?|proves|pruebas|docs?|img|imatges|images|captures"
    r"|old|vell|antic|viejo|nou|nuevo|final|definiti\w*|backup|c[oòó]pia|copy|v|versi\w*",
    re.IGNORECASE,
)


def tidy(name: str) -> str:
    r"""Clean a name, so that it can be shown and can name a folder.

    >>> tidy("Nu\u0301ria  Puig\n.zip"), tidy(" ..")
    ('Núria Puig', '?')
    """
    name = re.sub(r"(?i)\.(zip|rar|7z)$", "", unicodedata.normalize("NFC", name))
    visible = "".join(c if c.isprintable() else " " for c in name)
    return " ".join(visible.split())[:100].strip(". ") or "?"


def for_a_path(name: str) -> str:
    """Replace what Windows refuses in a path. Not by "_", at which Moodle splits a folder's name.

    >>> for_a_path("Qui? <3_12_assignsubmission_file/")
    'Qui- -3_12_assignsubmission_file/'
    """
    return re.sub(r'[\\:*?"<>|\x00-\x1f]', "-", name)


def is_of_work(name: str, modules: Iterable[str]) -> bool:
    """Say whether a name has words, and none of them may be a pupil's.

    >>> [is_of_work(it, ["doble"]) for it in ("Pràctica 1", "Doble v2", "Isern Vila", "12")]
    [True, True, False, False]
    """
    return bool(_words(name)) and not owner_in(name, modules)


def owner_in(name: str, modules: Iterable[str]) -> str:
    """Return a name without the words that are about work, or about one of these modules.

    >>> owner_in("suma_dau_Anna_Puig (1).py", ["suma_dau"]), owner_in("Match3 final.py.txt", [])
    ('Anna Puig', '')
    """
    theirs = {word for module in modules for word in _words(module.lower())}
    words = (word for word in _words(name) if word.lower() not in theirs)
    return " ".join(word for word in words if not OF_WORK.fullmatch(word))


def _words(name: str) -> list[str]:
    bare = re.sub(r"(?i)(\.(py|pyw|txt|ipynb))+$", "", tidy(name))
    return re.findall(r"[^\W\d_]+", bare)
