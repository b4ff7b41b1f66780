"""Makes a teacher's picture small, and leaves out all that its file says besides."""

import hashlib
import io
from typing import NamedTuple

from PIL import Image, ImageOps

from core.game import Refused

MOST_BYTES = 10 * 2**20  # of a file
MOST_PIXELS = 25_000_000  # once unpacked. A larger JPEG is unpacked at a fraction of its size
LONGEST_SIDE = 800
HEAVIEST = 60_000  # bytes once shrunk: two seconds of an access point, for a whole class
LONGEST_DESCRIPTION = 200

_FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP"]


class Picture(NamedTuple):
    digest: str
    content: bytes  # WebP

    def named(self, description: str) -> str:
        """What a question's text says, to show the picture at that place."""
        words = " ".join(description.translate(str.maketrans("[]`", "()'")).split())
        return f"![{words[:LONGEST_DESCRIPTION]}](picture:{self.digest})"


def shrunk(content: bytes) -> Picture:
    """One that is as this leaves it stays as it is, so exporting and importing spoils nothing."""
    if len(content) > MOST_BYTES:
        raise too_heavy()
    image = _opened(content)
    if not (_is_bare(content) and len(content) <= HEAVIEST and max(image.size) <= LONGEST_SIDE):
        content = _packed(_on_white(image))
    return Picture(hashlib.sha256(content).hexdigest()[:32], content)


def too_heavy() -> Refused:
    return Refused("A picture's file can have at most %(most)s MB.", most=MOST_BYTES // 2**20)


def _opened(content: bytes) -> Image.Image:
    """Upright. Of an animation, the first frame."""
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as file:
            file.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            if file.width * file.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return ImageOps.exif_transpose(file)
    except Image.DecompressionBombError:
        most = MOST_PIXELS // 10**6
        raise Refused("A picture can have at most %(most)s megapixels.", most=most) from None
    except Exception:  # a damaged file makes Pillow raise all sorts
        raise Refused("This picture can't be read. Use PNG, JPEG, GIF or WebP.") from None


def _is_bare(content: bytes) -> bool:
    """Whether it is a WebP of one chunk, which has no place for anything but its pixels."""
    length = int.from_bytes(content[16:20], "little")
    return content[8:16] == b"WEBPVP8 " and len(content) == 20 + length + length % 2


def _on_white(image: Image.Image) -> Image.Image:
    """A new image, so nothing comes along but the pixels that show."""
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would only clip
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    sheet = Image.new("RGB", image.size, "white")
    sheet.paste(image, mask=image)
    return sheet


def _packed(image: Image.Image) -> bytes:
    while True:
        for quality in 80, 55:
            image.save(file := io.BytesIO(), "WEBP", quality=quality)
            if len(file.getvalue()) <= HEAVIEST:
                return file.getvalue()
        image.thumbnail((max(image.size) * 3 // 4,) * 2)
