"""Turns the model's values into JSON and back.

A move, event, state, setup or activity is stored under the tag that its feature registers.
The tags and the names of the fields are the data format: a class may move or be renamed, a new
field needs a default, and any other change needs a migration or a reader in `old_forms`.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_origin

from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from core.game import Event, Join, Leave, Move, Setup, Skip, Start, State, StepOut, Stop
from core.together import Shared
from webapp.model import Activity, Room, Round, Step

T = TypeVar("T")
Fields = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Stored:
    """What a game, or another feature, adds to the format."""

    tags: Mapping[str, type]
    # Base classes, besides those of `core.game`, whose subclasses are stored under a tag.
    bases: tuple[type, ...] = ()
    # How to write and read each class that isn't a dataclass.
    hooks: Mapping[type, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = field(
        default_factory=dict
    )
    # For each tag that is no longer written, how to turn its fields into today's.
    old_forms: Mapping[str, Callable[[Fields], Fields]] = field(default_factory=dict)


class Codec:
    def __init__(self) -> None:
        self._converter = Converter(detailed_validation=False)
        self._registered: set[Stored] = set()
        self._classes: dict[str, type] = {}
        self._tags: dict[type, str] = {}
        self._old_forms: dict[str, Callable[[Fields], Fields]] = {}
        tags = {cls.__name__: cls for cls in (Start, Skip, Join, StepOut, Leave, Stop, Round)}
        self.register(Stored(tags, bases=(Move, Event, State, Setup, Shared, Activity)))
        # These have rows of their own.
        self._write_without(Room, "activity", "seats", "version")
        self._write_without(Round, "games")

    def register(self, stored: Stored) -> None:
        if stored in self._registered:
            return
        if taken := {*stored.tags, *stored.old_forms} & {*self._classes, *self._old_forms}:
            raise ValueError(f"these tags are taken, so choose others: {sorted(taken)}")
        self._registered.add(stored)
        self._classes |= stored.tags
        self._tags |= {cls: tag for tag, cls in stored.tags.items()}
        self._old_forms |= stored.old_forms
        for base in stored.bases:
            self._hook(base, self._write_tagged, self._read_tagged)
        for cls, (write, read) in stored.hooks.items():
            self._hook(cls, write, read)

    def dump(self, value: object, cls: object = None) -> str:
        return json.dumps(self._converter.unstructure(value, cls), separators=(",", ":"))

    def load(self, text: str, cls: type[T]) -> T:
        return self.build(json.loads(text), cls)

    def build(self, parsed: object, cls: type[T]) -> T:
        return self._converter.structure(parsed, cls)

    def load_step(self, text: bytes, setup: Setup[State]) -> Step:
        """A state whose setup is too large to store at every step gets its game's."""
        fields = json.loads(text)
        fields["state"]["setup"] = fields["state"].get("setup") or setup
        return self._converter.structure(fields, Step)

    def _write_without(self, cls: type, *names: str) -> None:
        omitted: Fields = dict.fromkeys(names, override(omit=True))
        write: Callable[[Any], Fields] = make_dict_unstructure_fn(cls, self._converter, **omitted)
        self._converter.register_unstructure_hook(cls, write)

    def _hook(self, cls: type, write: Callable[[Any], Any], read: Callable[[Any], Any]) -> None:
        def is_it(annotation: object) -> bool:  # and not a subclass, which has fields of its own
            return (get_origin(annotation) or annotation) is cls

        self._converter.register_unstructure_hook_func(is_it, write)
        self._converter.register_structure_hook_func(is_it, lambda fields, _: read(fields))

    def _write_tagged(self, value: object) -> Fields:
        return {"type": self._tags[type(value)], **self._converter.unstructure(value)}

    def _read_tagged(self, fields: Fields) -> object:
        if upgrade := self._old_forms.get(fields["type"]):
            fields = upgrade(fields)
        return self._converter.structure(fields, self._classes[fields["type"]])


codec = Codec()
"""One for the whole program, as there is one format."""
