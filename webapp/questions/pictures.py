"""Makes a teacher's picture small, and leaves out all that its file says besides."""

import hashlib
import io
from typing import NamedTuple

from PIL import Image, ImageOps

from core.game import Refused

LONGEST_SIDE = 800


class Picture(NamedTuple):
    digest: str
    content: bytes  # WebP

    def named(self, description: str) -> str:
        """What a question's text says, to show the picture at that place."""
        words = " ".join(description.replace("[", "(").replace("]", ")").split())
        return f"![{words}](picture:{self.digest})"


def shrunk(content: bytes) -> Picture:
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP", "BMP"]) as file:
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise Refused("This picture can't be read. Use PNG, JPEG, GIF or WebP.") from None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.info.clear()
    image.save(small := io.BytesIO(), "WEBP")
    return Picture(hashlib.sha256(small.getvalue()).hexdigest()[:32], small.getvalue())
