"""Spares each new app the work that only pays in one that lives for long."""

from pathlib import Path

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import Rule

BUILDERS = {}


class LazyRule(Rule):
    """Werkzeug compiles two functions that write a route's address, and a test needs few of them.

    That is three quarters of building an app. Every app has the same routes, so they share the
    functions. If the method is renamed, tests only get slower.
    """

    def _compile_builder(self, append_unknown=True):
        compile_it = super()._compile_builder
        key = self.rule, repr(self.defaults), append_unknown

        def build(rule, /, **values):
            if key not in BUILDERS:
                BUILDERS[key] = compile_it(append_unknown)
            return BUILDERS[key](rule, **values)

        return build


class CompiledTemplates(FileSystemBytecodeCache):
    """Files share them among processes, and each process reads a file only once."""

    def __init__(self, folder):
        super().__init__(str(folder))
        self._read = {}

    def load_bytecode(self, bucket):
        key = bucket.key, bucket.checksum
        if not self._read.get(key):
            super().load_bytecode(bucket)
            self._read[key] = bucket.code
        bucket.code = self._read[key]


def build_apps_quickly(template_cache: Path) -> None:
    Flask.jinja_options = {"bytecode_cache": CompiledTemplates(template_cache)}
    Flask.url_rule_class = LazyRule
