"""Names the gems, and says what a swap did."""

from core.gems.events import Cleared, Shuffled
from webapp.kinds.kind import Namer
from webapp.language import N_, _
from webapp.model import Step

GEMS = {
    1: N_("red square"),
    2: N_("orange hexagon"),
    3: N_("yellow star"),
    4: N_("green triangle"),
    5: N_("blue drop"),
    6: N_("purple circle"),
    7: N_("white heart"),
}


def gem_name(gem: int) -> str:
    return _(GEMS[gem])


def describe(step: Step, name: Namer) -> str:
    waves = [event for event in step.events if isinstance(event, Cleared)]
    if not waves:
        return ""
    gems = sum(len(wave.gems) for wave in waves)
    points = sum(wave.points for wave in waves)
    sentences = [_("%(gems)s gems, %(points)s points.", gems=gems, points=points)]
    if len(step.state.turns.sides) > 1:
        sentences.insert(0, f"{name(step.side)}:")
    if len(waves) > 1:
        sentences.append(_("A cascade of %(waves)s waves!", waves=len(waves)))
    if any(isinstance(event, Shuffled) for event in step.events):
        sentences.append(_("No swaps were left, so the gems have been shuffled."))
    return " ".join(sentences)
