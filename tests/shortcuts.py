"""Spares each new app the work that only pays in one that lives for long."""

from functools import cache
from pathlib import Path

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule


class LazyRule(Rule):
    """Werkzeug compiles two functions that write a route's address, and a test needs few of them.

    That is three quarters of building an app. If the method is renamed, tests only get slower.
    """

    def _compile_builder(self, append_unknown=True):
        compile_it = super()._compile_builder
        builder = cache(lambda: compile_it(append_unknown))
        return lambda rule, /, **values: builder()(rule, **values)


def build_apps_quickly(template_cache: Path) -> None:
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(str(template_cache))}
    Flask.url_rule_class = LazyRule
