"""The serve command, with dice that a test can repeat and templates that are compiled already.

python -m tests.launcher SEED_FILE CACHE_FOLDER [options of serps-i-joies]
"""

import hashlib
import sys
from functools import partial
from pathlib import Path

from webapp import cli


def next_seed(file):
    """Each seed follows from the last. A file holds it, so a restart deals no game twice."""
    seed = hashlib.sha256(file.read_bytes()).hexdigest()[:32]
    file.write_text(seed, encoding="ascii")
    return seed


def take_seeds_from(file, replace=setattr):
    """Replaces `new_seed` in every module that has imported it."""
    from webapp.rooms.rounds import new_seed

    for name, module in list(sys.modules.items()):
        if name.startswith("webapp.") and getattr(module, "new_seed", None) is new_seed:
            replace(module, "new_seed", partial(next_seed, file))


def main(seed_file, cache_folder, *options):
    create_app = cli.create_app

    # No sooner: the command has to patch for gevent before anything imports Flask.
    def create_seeded_app(config):
        from tests.shortcuts import build_apps_quickly

        build_apps_quickly(cache_folder)
        app = create_app(config)
        take_seeds_from(Path(seed_file))
        return app

    cli.create_app = create_seeded_app
    return cli.main(list(options))


if __name__ == "__main__":
    raise SystemExit(main(*sys.argv[1:]))
