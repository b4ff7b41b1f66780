"""Three exercises as a teacher has them, and what the editor's scripts do with one."""

import html
import io
import json
import re
import subprocess
import sys
import zipfile

from core.marking.runner.jobs import Runner
from tests.solutions import replies_to
from tests.webapp.course.workshop.pupils import person_of
from tests.webapp.visitors import accepted, text_of
from webapp.store import exercises as store

FUNCTION = {
    "doble.py": 'def doble(n):\n    """El doble de n."""\n    return n + n  # Secret\n',
    "tests-doble.txt": ">>> from doble import doble\n\nUn de petit.\n>>> doble(4)\n8\n",
    "hidden.txt": ">>> from doble import doble\n>>> doble('Secret')\n'SecretSecret'\n",
}
CLASS = {
    "pila.py": """\
class Pila:
    def __init__(self):
        self._dins = []

    def posa(self, cosa):
        self._dins.append(cosa)

    def treu(self):
        if not self._dins:
            raise IndexError("és buida")
        return self._dins.pop()
""",
    "tests-pila.txt": """\
>>> from pila import Pila
>>> p = Pila()
>>> p.posa('pera'); p.posa('maçana')
>>> p.treu(), p.treu()
('maçana', 'pera')

D'una pila buida no se'n treu res.

>>> p.treu()
Traceback (most recent call last):
IndexError: és buida
""",
}
PROGRAM = {
    "edat.py": 'nom = input("Nom? ")\nprint(nom, "en farà", int(input("Anys? ")) + 1)\n',
    "1.in": "Núria\n17\n",
    "1.out": "Núria en farà 18\n",
}


def send(author, files):
    """Drop some files on the Python page."""
    as_bytes = {name: it.encode() if isinstance(it, str) else it for name, it in files.items()}
    return author.post(
        "/exercises", files=[(io.BytesIO(it), name) for name, it in as_bytes.items()]
    )


def drop(author, files):
    return [Editor(author, key) for key in keys_in(send(author, files))]


def keys_in(reply):
    assert reply.location, text_of(reply)
    return re.findall(r"\w+-[0-9a-f]{12}", reply.location)


def saved(author, files):
    [editor] = drop(author, files)
    assert 'data-mark="10"' in (page := editor.save()), page
    return editor


def unzipped(reply):
    with zipfile.ZipFile(io.BytesIO(reply.data)) as archive:
        return {name.partition("/")[2]: archive.read(name).decode() for name in archive.namelist()}


def doctest_in(folder, files, *tests):
    """Run the real doctest, in a Python of its own, and return what it says against the files."""
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    command = [sys.executable, "-BESX", "utf8", "-m", "doctest", *(tests or ["tests.txt"])]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert bool(done.returncode) == bool(done.stdout + done.stderr)
    return done.stdout + done.stderr


class Editor:
    """One tab with an exercise's page."""

    def __init__(self, author, key):
        self.author, self.key, self.address = author, key, f"/exercises/{key}"
        self.stamp = self.stored.stamp

    @property
    def stored(self):
        return store.get(self.author.rooms.db, person_of(self.author), self.key)

    @property
    def files(self):
        return self.stored.files

    def change(self, files=(), **fields):
        texts, stamp = json.dumps(self.files | dict(files)), f"{id(self)} {len(self.stamp)}"
        reply = self.author.post(self.address, fields, files=texts, over=self.stamp, stamp=stamp)
        self.stamp = stamp if reply.status_code == 200 else self.stamp
        return reply

    def run(self, **fields):
        """Return the fields that report a run, or else the reply that refuses it."""
        reply = self.author.post(f"{self.address}/job", fields)
        if reply.status_code != 200:
            return reply
        answer = {"replies": replies_to(Runner(), **reply.json["job"]), "stopped": False}
        return fields | {"of": reply.json["of"], "answer": json.dumps(answer)}

    def save(self):
        return text_of(self._judged("results"))

    def try_out(self, tried, how="lines"):
        return self._judged("tried", tried=tried, how=how).text

    def keep(self, tried, how="lines", **more):
        page = self.try_out(tried, how)
        fields = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page, re.S)
        assert fields, page
        accepted(self.change(**{name: html.unescape(it) for name, it in fields}, **more))

    def _judged(self, judge, **fields):
        ran = self.run(**fields)
        return self.author.post(f"{self.address}/{judge}", ran) if isinstance(ran, dict) else ran
