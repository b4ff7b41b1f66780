"""Makes a teacher's picture small, and leaves out all that its file says besides."""

import hashlib
import io
import subprocess
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import NamedTuple

from PIL import Image, ImageFile, ImageOps

from core.game import Refused
from webapp.questions import avif

MOST_BYTES = 10 * 2**20  # of a file
MOST_PIXELS = 25_000_000  # once unpacked. A camera's JPEG is unpacked at a fraction of its size
MOST_SURPLUS = 20 * MOST_PIXELS  # in a whole file of questions: some twenty seconds of work
MOST_SECONDS = 20  # for an AVIF
LONGEST_SIDE = 800
HEAVIEST = 60_000  # bytes once shrunk: two seconds of an access point, for a whole class
LONGEST_DESCRIPTION = 200

_FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP"]
# A phone's largest photos would print this on the console, though they are unpacked at a fraction.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)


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


def surplus(content: bytes) -> int:
    """Return how many more pixels a picture unpacks to than can be kept, without unpacking any."""
    with _heading(content) as (_file, pixels):
        return max(pixels - LONGEST_SIDE**2, 0)


def too_many() -> Refused:
    return Refused("This file has too many pictures, or they are too large. Split it.")


def too_heavy() -> Refused:
    return Refused("A picture's file can have at most %(most)s MB.", most=MOST_BYTES // 2**20)


@contextmanager
def _heading(content: bytes) -> Iterator[tuple[ImageFile.ImageFile, int]]:
    """Open a picture that isn't too large, and count its pixels. Any fault becomes a refusal."""
    try:
        with Image.open(stream := io.BytesIO(content), formats=_FORMATS) as file:
            if _is_one_scan(file, content[: stream.tell()]):
                file.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            # A row takes memory of its own, however short it is.
            if (pixels := max(file.width, 100) * max(file.height, 100)) > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield file, pixels
    except Image.DecompressionBombError:
        most = MOST_PIXELS // 10**6
        raise Refused("A picture can have at most %(most)s megapixels.", most=most) from None
    except Exception:  # a damaged file makes Pillow raise all sorts
        raise Refused("This picture can't be read. Use PNG, JPEG, GIF, WebP or AVIF.") from None


def _is_one_scan(file: Image.Image, heading: bytes) -> bool:
    """Say whether it is a JPEG that comes in one pass, with all its colours together.

    Any other is held whole in memory while it is unpacked, however small it is wanted.
    """
    if file.format not in ("JPEG", "MPO") or file.info.get("progressive"):
        return False
    colours_in_first_scan = heading[heading.rindex(b"\xff\xda") + 4]
    return colours_in_first_scan == len(file.getbands())


def _opened(content: bytes) -> Image.Image:
    """Unpack a picture and turn it upright. Of an animation, it takes the first frame."""
    with _heading(content) as (file, _pixels):
        if file.format == "AVIF":
            return _from_avif(content)
        file.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        return ImageOps.exif_transpose(file)


def _from_avif(content: bytes) -> Image.Image:
    command = [sys.executable, "-P", avif.__file__, str(LONGEST_SIDE)]
    # Files, not pipes: on Windows pipes are read by threads, which gevent has replaced.
    with TemporaryFile() as given, TemporaryFile() as printed:
        given.write(content)
        given.seek(0)
        subprocess.check_call(
            command, stdin=given, stdout=printed, stderr=subprocess.DEVNULL, timeout=MOST_SECONDS
        )
        return Image.open(printed).copy()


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
