"""Opens the zipped XML that xlsx and ods are made of, within limits."""

import io
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from core.game import Refused
from webapp.questions.formats.findings import damaged, locked
from webapp.questions.formats.workbooks.cells import too_wide

MOST_UNPACKED = 30 * 1024 * 1024
MOST_ELEMENTS = 1_000_000


def unpacked(content: bytes) -> dict[str, bytes]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    members = archive.infolist()
    if len(members) > 2000 or sum(member.file_size for member in members) > MOST_UNPACKED:
        raise Refused("This file is too large once unpacked. Copy the questions to a new one.")
    if any(member.flag_bits & 1 for member in members):
        raise locked()
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise damaged()
    # With a count, so that a member that lies about its size isn't inflated any further.
    return {m.filename.replace("\\", "/"): archive.open(m).read(m.file_size + 1) for m in members}


def elements(xml: bytes, *names: str) -> Iterator[Element]:
    """Each element with one of these names, once it is complete, without namespaces."""
    if b"<!ENTITY" in xml:
        raise damaged()
    for count, (_event, element) in enumerate(iterparse(io.BytesIO(xml))):
        if count > MOST_ELEMENTS:
            raise too_wide()
        element.tag = element.tag.rpartition("}")[2]
        if element.tag in names:
            yield element
            element.clear()


def attribute(element: Element, name: str, default: str = "") -> str:
    return next((v for k, v in element.items() if k.rpartition("}")[2] == name), default)
