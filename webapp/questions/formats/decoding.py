"""Turns a file's bytes into text, whichever encoding it was saved in."""

import codecs
import re

from webapp.questions.formats.findings import MOST_ROWS, damaged, not_questions, too_many

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_LEGACY = ("cp1252", "mac_roman", "cp850")
_USUAL = "àáèéíïòóúüçñ·¿¡ºª"
_USUAL_ON_WINDOWS = "ÀÁÈÉÍÏÒÓÚÜÇÑÖäöß‘’“”«»–—…€£°×÷²³\xa0"


def decode(content: bytes) -> str:
    try:
        text = _decode(content).rstrip("\0\x1a")
    except UnicodeError:
        raise damaged() from None
    start = text[:4096]
    controls = len(re.findall(r"[\x00-\x08\x0e-\x1f]", start))
    if controls > 2 + len(start) // 50:
        raise not_questions()
    return text


def _decode(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding)
    start = content[:4096].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 20 + 10 * min(even, odd):
        return content.decode("utf-16-be" if even > odd else "utf-16-le")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode()
    except UnicodeDecodeError:
        # Line by line, since rows get added to a UTF-8 file by programs that don't write it.
        lines = content.splitlines(keepends=True)
        if len(lines) > 2**20:  # more than a spreadsheet has
            raise too_many() from None
        old = b"".join(line for line in lines[:MOST_ROWS] if not _is_utf8(line))
        legacy = max(_LEGACY, key=lambda encoding: _likelihood(old, encoding))
        return "".join(n.decode("utf-8" if _is_utf8(n) else legacy, "replace") for n in lines)


def _likelihood(content: bytes, encoding: str) -> int:
    usual = _USUAL + (_USUAL_ON_WINDOWS if encoding == "cp1252" else "")
    return sum(map(content.decode(encoding, "replace").count, usual))


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line
