"""A whole class that plays over plain HTTP, so that only the screens to look at need a browser."""

import html
import re

from core.gems import legal_swaps
from core.gems.grid import from_rows
from tests.webapp.faults.phones import Phone, accepted
from tests.webapp.visitors import HTMX

NAMES = [
    *("Núria", "Pol", "Ona", "Maria del Mar", "Mohamed", "Laia", "Arnau", "Júlia", "Biel"),
    *("Martina", "Jan", "Aina", "Àlex", "Montserrat", "Youssef", "Carla", "Nil", "Fàtima"),
    *("Guillem", "Abril", "Roc", "Valentina", "Marc", "Queralt", "Oriol", "Mariona", "Joan Miquel"),
    *("Èlia", "Bernat", "Xènia", "Santiago", "Ivet", "Martí", "Wenxin", "Meritxell"),
]
HEADER = "Question\tRight\tWrong\n"


class Lesson:
    def __init__(self, server, kind, questions="", names=NAMES, **options):
        self.server, self.host = server, Phone(server.port)
        self.host.ask(re.search(r"/teacher/\w+", server.greeting)[0])
        self.host.token = re.search(r'csrf_token" value="(.*?)"', self.host.ask("/").text)[1]
        if questions:
            options["pack"] = self._save_pack(questions)
        if "pack" in options:  # or on a slow machine the class would go on in the middle of a test
            options.setdefault("timer", "120")
        self.address = self.host.open(f"/host/{kind}", options)
        link = self.host.join_link(self.address)
        self.pupils = [Phone(server.port, link) for _ in names]
        for pupil, name in zip(self.pupils, names, strict=True):
            assert pupil.post(link, {"name": name}).status == 303

    def _save_pack(self, questions):
        preview = self.host.post("/packs/preview", {"pasted": HEADER + questions}).text
        sealed = html.unescape(re.search(r'name="sealed" value="(.*?)"', preview)[1])
        saved = self.host.post("/packs/confirm", {"sealed": sealed, "name": "Python"})
        return re.search(r"/packs/(\w+)", saved.getheader("Location"))[1]

    def lend(self, person, page):
        """Makes a browser that person's."""
        name, value = person.cookie.split("=", 1)
        page.context.add_cookies([{"name": name, "value": value, "url": self.server.url}])
        return page

    def show(self, page, path=""):
        page.goto(self.server.url + self.address + path)
        return page

    def command(self, name, **fields):
        self.host.command(self.address, name, **fields)

    def play(self, pupils=slice(None)):
        """Each of those pupils answers or moves, if they can."""
        for number, pupil in enumerate(self.pupils[pupils]):
            page = pupil.ask(self.address).text
            if move := _a_move(page, number):
                turn = dict(re.findall(r'name="(game|turn)" value="(.*?)"', page))
                accepted(pupil.post(f"{self.address}/moves", turn | move, HTMX))


def _a_move(page, number):
    """Pupils differ, by their number, in what they choose."""
    buttons = re.findall(r"<button[^>]*>", page)
    enabled = [button for button in buttons if "aria-disabled" not in button]
    if choices := sum('name="choice"' in button for button in enabled):
        return {"choice": number % choices}
    if 'name="answer"' in page:
        return {"move": "answer", "answer": number}
    if free := re.findall(r'name="square" value="(\d+)"[^>]*data-(ladder|snake)="\d', page):
        square, kind = free[(7 * number + len(page)) % len(free)]
        return {"square": square, "build": kind}
    if dice := re.findall(r'data-die="(\d+)"', "".join(enabled)):
        return {"die": dice[(number % 3 == 0) - 1]}
    if die := re.search(r'name="die" value="(\d+)" data-action="roll"', "".join(enabled)):
        return {"die": die[1]}
    if any('data-action="roll"' in button for button in enabled):
        return {"move": "roll"}
    if 'data-action="hint"' in page:
        rows = {}
        for row, gem in re.findall(r'data-row="(\d+)"[^>]*data-gem="(\d+)"', page):
            rows.setdefault(row, []).append(int(gem))
        swaps = legal_swaps(from_rows(list(rows.values())))
        first, second = swaps[number % len(swaps)]
        return {"selected": "{},{}".format(*first), "cell": "{},{}".format(*second)}
    return None
