"""Generated names, for a class whose own names would be trouble on a projector."""

import secrets
from collections.abc import Iterable

from webapp.rooms import names
from webapp.web.language import N_, _, speaking

ANIMALS = N_(
    "Otter, Fox, Panda, Koala, Dolphin, Penguin, Tiger, Lion, Eagle, Owl, Falcon, Lynx, Wolf, "
    "Bear, Zebra, Giraffe, Gazelle, Jaguar, Puma, Panther, Leopard, Cheetah, Kangaroo, Beaver, "
    "Squirrel, Hedgehog, Hare, Deer, Reindeer, Bison, Camel, Llama, Alpaca, Lemur, Raccoon, "
    "Meerkat, Toucan, Flamingo, Pelican, Swan, Stork, Swallow, Hummingbird, Seagull, Albatross, "
    "Condor, Orca, Narwhal, Shark, Octopus, Crab, Salmon, Turtle, Iguana, Chameleon, Salamander, "
    "Butterfly, Dragonfly, Bee, Firefly"
)


def invent(language: str, taken: Iterable[str]) -> str:
    taken = list(taken)
    with speaking(language):
        animals = _(ANIMALS).split(", ")
    free = [animal for animal in animals if animal not in taken]
    return names.distinct(secrets.choice(free or animals), taken)
