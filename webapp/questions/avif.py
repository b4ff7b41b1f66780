"""A program that reads an AVIF picture on its standard input, and prints it as a small PNG.

It is a process of its own because an AVIF can hold a far larger picture than it declares, and
filling the memory must not end a lesson's games. It imports nothing of the project.
"""

import contextlib
import io
import sys

from PIL import AvifImagePlugin, Image, ImageOps

MOST_MEMORY = 500 * 2**20


def main(side: int) -> None:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS may decline
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1  # each would reserve a share of MOST_MEMORY
    image = Image.open(io.BytesIO(sys.stdin.buffer.read()), formats=["AVIF"])
    image.thumbnail((side, side))
    ImageOps.exif_transpose(image).save(sys.stdout.buffer, "PNG")


if __name__ == "__main__":
    main(int(sys.argv[1]))
