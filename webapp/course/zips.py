"""Packs some files into a zip."""

import io
import zipfile
from collections.abc import Iterable


def zipped(files: Iterable[tuple[str, str | bytes]], compressed: bool = True) -> bytes:
    """Zip each content under its path. A path that ends in a slash is a folder."""
    content, method = io.BytesIO(), zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
    with zipfile.ZipFile(content, "w", method) as archive:
        for path, data in files:
            archive.writestr(path, data)
    return content.getvalue()
