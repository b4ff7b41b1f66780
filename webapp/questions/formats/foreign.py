"""Recognises the formats that can't be read, so that each is refused by its name."""

import io
import json
import re
import zipfile
from contextlib import suppress

from core.game import Refused

_SIGNATURES = {
    rb"\s*%PDF-": "PDF",
    rb"\x89PNG\r\n": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"GIF8[79]a": "GIF",
    rb"RIFF....WEBP": "WebP",
    rb"BM....\0\0\0\0": "BMP",
    rb"II\*\0|MM\0\*": "TIFF",
    rb"\0...ftyp(hei|mif|avi)": "HEIC",
    rb"\0...ftyp": "MP4",
    rb"ID3[\2-\4]": "MP3",
    rb"\x1f\x8b": "gzip",
    rb"Rar!\x1a": "RAR",
    rb"7z\xbc\xaf": "7z",
    rb"SQLite format 3\0": "SQLite",
}
_MEMBERS = {
    r"word/document\d*\.xml": "Word",
    r"ppt/presentation\.xml": "PowerPoint",
    r"collection\.anki2\w*": "apkg",
    r"moodle_backup\.xml": "mbz",
    r"imsmanifest\.xml": "QTI",
    r"h5p\.json": "H5P",
    r"Index/Document\.iwa|Index\.zip": "Numbers, Pages, Keynote",
}
_OPEN_DOCUMENTS = {b"opendocument.text": "Writer", b"opendocument.presentation": "Impress"}
_OLD_OFFICE = {"WordDocument": "Word", "PowerPoint Document": "PowerPoint"}
_PROLOG = r"(?:(?><\?.*?\?>|<!--.*?-->)\s*)*+"
_OPENINGS = {
    r"%PDF-": "PDF",
    r"\{\\rtf": "RTF",
    r"\\documentclass[\[{][^\n]*\}\s*\n": "LaTeX",
    rf"{_PROLOG}(<!doctype quest|<(questestinterop|(qti-)?assessment-?(item|test))\b)": "QTI",
    rf"{_PROLOG}<(workbook|office:document)\s+xmlns": "XML spreadsheet",
    rf"{_PROLOG}<svg\s+\w": "SVG",
    rf"{_PROLOG}<(!doctype html|html|head|body|meta|table)\b[^<>]*>\s*<|mime-version:": "HTML",
    r"<\?xml [^<>]*>\s*<": "XML",
    r'(\[\s*)?\{[ \t]*\n\s*"|\[[ \t]*\n\s*[\[{]': "JSON",
    r"(MC|MA|TF)\t[^\n]*\t(correct|incorrect|true|false)\s*(\n|$)": "Blackboard",
    r"(//[^\n]*\n[\s,]*)*+NewQuestion,": "Brightspace",
}


def refuse_file(content: bytes, filename: str) -> None:
    """Returns if it may be text, a workbook or an exported pack."""
    names = [name for start, name in _SIGNATURES.items() if re.match(start, content, re.DOTALL)]
    if names == ["gzip"] and filename.lower().endswith(".mbz"):
        names = ["mbz"]
    if content.startswith(b"PK\3\4"):
        names = _packed(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        names = [n for s, n in _OLD_OFFICE.items() if f"{s}\0".encode("utf-16-le") in content]
    if names:
        raise _refusal(names[0])


def refuse_text(text: str) -> None:
    """Returns if it may be a table or a bank, even one whose subject is HTML or JSON."""
    text = text.strip()
    for opening, name in _OPENINGS.items():
        if re.match(opening, text[:20_000], re.IGNORECASE | re.DOTALL):
            raise _refusal(name)
    first = text.partition("\n")[0]
    if _is_json(text) or (first.startswith("{") and _is_json(first)):
        raise _refusal("JSON")
    root = re.match(r"<([\w:-]++)[^<>]*>", text)
    if root and re.search(r"</[\w:-]+>$", text[-100:]) and not re.search("\t|>[,;|]", first):
        raise _refusal("HTML" if re.fullmatch(r"p|div|h\d|[ou]l", root[1]) else "XML")


def _packed(content: bytes) -> list[str]:
    # The kind of an OpenDocument is its first member, which is never compressed.
    names = [name for kind, name in _OPEN_DOCUMENTS.items() if kind in content[:120]]
    # A damaged zip is left for the workbooks' reader to explain.
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        members = zipfile.ZipFile(io.BytesIO(content)).namelist()
        for pattern, name in _MEMBERS.items():
            if any(re.fullmatch(pattern, member) for member in members):
                names.append(name)
    return names


def _is_json(text: str) -> bool:
    try:
        return text.startswith(("{", "[")) and bool(json.loads(text))
    except ValueError:
        return False
    except RecursionError:
        return True


def _refusal(name: str) -> Refused:
    match name:
        case "PDF" | "RTF" | "HTML" | "LaTeX" | "Word" | "PowerPoint" | "Writer" | "Impress":
            return Refused(
                "This is a document (%(name)s), which can't be read. "
                "Open it, copy its questions, and paste them here.",
                name=name,
            )
        case "PNG" | "JPEG" | "GIF" | "WebP" | "BMP" | "TIFF" | "HEIC" | "SVG":
            return Refused(
                "This is a picture (%(name)s), not a file of questions. "
                "Type the question, and add the picture to it in the editor.",
                name=name,
            )
        case "apkg":
            return Refused(
                "This is an Anki package (apkg). In Anki, export “Notes in Plain Text” instead."
            )
        case "mbz":
            return Refused(
                "This is a Moodle backup (mbz). "
                "In Moodle's question bank, export as Moodle XML instead."
            )
        case "Numbers, Pages, Keynote":
            return Refused(
                "This is a Numbers, Pages or Keynote file. "
                "Export it to Excel or CSV, or copy its questions and paste them here."
            )
        case "XML spreadsheet":
            return Refused("This is a spreadsheet saved as XML. Save it as xlsx or ods instead.")
        case "gzip" | "RAR" | "7z":
            return Refused(
                "This is a compressed file (%(name)s). Unpack it, and choose the questions.",
                name=name,
            )
    return Refused(
        "This file's format, %(name)s, can't be read. "
        "Export the questions as a spreadsheet, Moodle XML, GIFT or Aiken instead.",
        name=name,
    )
