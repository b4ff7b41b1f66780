"""Gets the rows of each sheet of an xlsx, xls or ods file, as the teacher sees them."""

import re
import zipfile
import zlib
from xml.etree.ElementTree import ParseError

from webapp.questions.formats.findings import damaged, locked, not_questions
from webapp.questions.formats.workbooks import excel, ods, zipped
from webapp.questions.formats.workbooks.cells import Worksheet

__all__ = ["OLD_OFFICE", "ZIP", "Worksheet", "sheets"]

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # xls, doc, and any Office file that has a password
_WORKBOOK = re.compile(rb"(spreadsheetml|ms-excel)[\w.]{,30}\.main\+xml")


def sheets(content: bytes) -> list[Worksheet]:
    if content.startswith(OLD_OFFICE):
        return excel.xls_sheets(content)
    try:
        parts = zipped.unpacked(content)
        if _WORKBOOK.search(parts.get("[Content_Types].xml", b"")):
            return excel.xlsx_sheets(parts)
        if b"opendocument.spreadsheet" not in parts.get("mimetype", b""):
            raise not_questions()
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise locked()
        return list(ods.sheets(parts["content.xml"]))
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
        *(ParseError, LookupError, ValueError, OverflowError),
    ):
        raise damaged() from None
