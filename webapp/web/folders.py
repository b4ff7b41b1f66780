"""Where the app's own files are, and where it keeps its data."""

import errno
import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

from core.game import Refused

PACKAGE = Path(__file__).resolve().parents[1]


def resource(name: str) -> Path:
    """Find a folder such as `static`: in the package in a wheel, and beside it in a checkout."""
    packaged = PACKAGE / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name


def default_data() -> Path:
    return user_data_path("serps-i-joies", appauthor=False)


def secret_key(data: Path) -> str:
    """The key that signs cookies, made on the first start along with the folder."""
    path = data / "secret-key"
    try:
        data.mkdir(parents=True, exist_ok=True)
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_hex(32), encoding="ascii")
        if os.access(data, os.W_OK):
            return path.read_text(encoding="latin-1")
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise Refused(
                "The server's disk is full, so nothing can be saved. Free some space and try again."
            ) from error
    raise Refused(
        "Can't write to the data folder %(folder)s. Choose another with --data.", folder=data
    )
