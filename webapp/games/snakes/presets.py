"""The few games that the options of snakes and ladders open on. Each fills the form in."""

from typing import NamedTuple

from webapp.games.snakes.options import RULE_FIELDS
from webapp.model import AT_ONCE, IN_TURNS, Room
from webapp.web.forms import Form
from webapp.web.language import _

BOARD_AND_RULES = {"board": "course"} | dict.fromkeys(RULE_FIELDS, "")
PLAIN = BOARD_AND_RULES | {"pack": "", "who-1": "computer"}
FIRST_PACK = "tables-2"


class Preset(NamedTuple):
    title: str
    explained: str
    fields: dict[str, str]

    def is_in(self, form: Form, names: Form = PLAIN) -> bool:
        """Whether a form agrees with it, in those of these fields that it fills in."""
        filled = names.keys() & self.fields.keys()
        return all(form.get(name, PLAIN[name]) == self.fields[name] for name in filled)


def presets(room: Room | None) -> list[Preset]:
    """List the presets for a room, or for one screen. The last keeps a room's pack."""
    pack = room.round.choices.get("pack") if room else None
    plain = PLAIN | {"mode": AT_ONCE.name} if pack else PLAIN  # its mode may need the pack
    long = plain | {"board": "classic", "finish": "exact"}
    asking = {"pack": pack or FIRST_PACK}
    if room and room.round.plan.mode.by_vote:  # a duel has no questions
        asking["mode"] = AT_ONCE.name
    if room:
        chase = plain | {"mode": IN_TURNS.name, "capture": "on", "six_again": "on"}
        third = Preset(_("The chase"), _("In turns, with captures."), chase)
    else:
        third = Preset(_("Two players"), _("At this screen."), plain | {"who-1": "person"})
    return [
        Preset(_("The course's game"), _("64 squares, and plain rules."), plain),
        Preset(_("The long game"), _("100 squares, and an exact finish."), long),
        third,
        Preset(_("With questions"), _("Knowing moves you on."), asking),
    ]


def is_custom(form: Form, room: Room | None) -> bool:
    """Whether a form has a board or rules that no preset has."""
    with_a_board = (preset for preset in presets(room) if "board" in preset.fields)
    return not any(preset.is_in(form, BOARD_AND_RULES) for preset in with_a_board)
