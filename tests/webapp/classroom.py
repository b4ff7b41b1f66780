"""A host, a room, and the pupils who have joined it."""

from tests.webapp.visitors import HTMX, Visitor, accepted, text_of


class Classroom:
    def __init__(self, app, kind="snakes", pupils=2, start=True, host=None, **options):
        self.host = host or Visitor(app)
        response = self.host.post(f"/host/{kind}", options)
        assert response.status_code == 303, text_of(response)
        self.id = response.location.split("/")[2]
        self.link = f"/j/{self.now.code}"
        self.pupils = []
        for n in range(pupils):
            self.join(f"Pupil {n}")
        if start:
            self.command("start")

    @property
    def now(self):
        return self.host.rooms.get(self.id)

    @property
    def game(self):
        return self.now.round.games[0]

    @property
    def names(self):
        return [self.now.name_of(seat) for seat in self.now.players.values()]

    def join(self, name, own=True):
        """Bring a new pupil, even if the name is taken. Unless told, the device is their own."""
        pupil, fields = Visitor(self.host.app), {"name": name, "another": ""}
        assert pupil.post(self.link, fields | ({"own": "on"} if own else {})).status_code == 303
        self.pupils.append(pupil)
        return pupil

    def command(self, path, **fields):
        """Presses one of the host's buttons, and gives the screen that comes back.

        A refusal fails the test.
        """
        return text_of(accepted(self.try_command(path, **fields)))

    def try_command(self, path, **fields):
        return self.host.post(f"/t/{self.id}/{path}", fields, HTMX)
