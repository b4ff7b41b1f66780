"""`tests.launcher`, with a clock that is as many days ahead as a file says.

python -m tests.later DAYS_FILE [arguments of tests.launcher]
"""

import sys
import time
from pathlib import Path

from tests import launcher

DAY = 24 * 3600


def move_to(days_file, days):
    """All at once, since the server may be reading it."""
    new = days_file.with_suffix(".new")
    new.write_text(str(days), encoding="ascii")
    new.replace(days_file)


if __name__ == "__main__":
    now, days_file = time.time, Path(sys.argv[1])
    time.time = lambda: now() + DAY * int(days_file.read_text(encoding="ascii"))
    raise SystemExit(launcher.main(*sys.argv[2:]))
