"""Finds the games. Each is a package whose module `entry` has an `ENTRY`."""

import pkgutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module

from flask import Blueprint

from core.game import Setup, State
from webapp import games
from webapp.games.kind import AnyKind
from webapp.store.codec import Stored


@dataclass(frozen=True)
class Feature:
    blueprints: tuple[Blueprint, ...]
    stored: Stored


@dataclass(frozen=True)
class GameEntry(Feature):
    kind: AnyKind
    position: int = 100  # on the home page
    names: Mapping[str, object] = field(default_factory=dict)  # for its templates, as `snakes.draw`


class Games:
    def __init__(self, more: Iterable[str] = ()) -> None:
        """Every package in `webapp/games/`, and any `more` that are named."""
        found = pkgutil.iter_modules(games.__path__, f"{games.__name__}.")
        packages = [*(module.name for module in found if module.ispkg), *more]
        entries: list[GameEntry] = [import_module(f"{package}.entry").ENTRY for package in packages]
        self.entries = sorted(entries, key=lambda entry: entry.position)
        self.by_name = {entry.kind.about.name: entry.kind for entry in self.entries}

    def kind_of(self, setup: Setup[State]) -> AnyKind:
        for kind in self.by_name.values():
            if kind.plays(setup):
                return kind
        raise LookupError(f"no game plays a {type(setup).__name__}")
