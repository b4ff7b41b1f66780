"""Turns the model's values into JSON and back.

A move, event, state or setup is stored under its class's name, so those names and their
fields are part of the data format. A new field needs a default.
"""

import json
from typing import Any, TypeVar

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from core.game import Event, Move, Setup, State
from core.gems.grid import from_rows, rows_of
from core.match3 import Match3
from core.partides import PartidaSE
from core.snakes.boards import jumps_of
from webapp.model import Plan

T = TypeVar("T")

converter = Converter(detailed_validation=False)
converter.register_unstructure_hook_func(lambda cls: cls == tuple[str, ...], lambda same: same)
_encoder = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def dump(value: object, cls: object = None) -> str:
    return _encoder.encode(converter.unstructure(value, cls))


def load(text: str, cls: type[T]) -> T:
    return converter.structure(json.loads(text), cls)


def _store_by_name(base: type[object]) -> None:
    def write(value: object) -> dict[str, Any]:
        return {"type": type(value).__name__, **converter.unstructure(value)}

    def read(fields: dict[str, Any], _: type) -> object:
        return converter.structure(fields, _descendants(base)[fields["type"]])

    converter.register_unstructure_hook_func(lambda cls: cls is base, write)
    converter.register_structure_hook_func(lambda cls: cls is base, read)


def _descendants(base: type[object]) -> dict[str, type[object]]:
    found: dict[str, type[object]] = {}
    for cls in base.__subclasses__():
        found |= {cls.__name__: cls, **_descendants(cls)}
    return found


def _write_partida(p: PartidaSE) -> dict[str, Any]:
    return {"ncaselles": p.ncaselles, "jumps": list(jumps_of(p).items()), "posicio": p.posicio}


def _read_partida(fields: dict[str, Any], _: type) -> PartidaSE:
    p = PartidaSE(fields["ncaselles"], list(fields["posicio"]))
    p.posicio.update(fields["posicio"])
    for start, end in fields["jumps"]:
        add = p.afegir_escala if start < end else p.afegir_serp
        add(min(start, end), max(start, end))
    return p


for _base in Move, Event, State, Setup:
    _store_by_name(_base)
converter.register_unstructure_hook(PartidaSE, _write_partida)
converter.register_structure_hook(PartidaSE, _read_partida)
converter.register_unstructure_hook(Match3, rows_of)
converter.register_structure_hook(Match3, lambda rows, _: from_rows(rows))
_WAY = override(rename="way")
converter.register_unstructure_hook(Plan, make_dict_unstructure_fn(Plan, converter, mode=_WAY))
converter.register_structure_hook(Plan, make_dict_structure_fn(Plan, converter, mode=_WAY))
