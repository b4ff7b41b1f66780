"""Builds small xlsx and ods files. A cell given as bytes is its raw XML."""

import io
import zipfile
from xml.sax.saxutils import escape

EXCEL = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"
TYPES = (
    '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
    '<Override PartName="/xl/workbook.xml" ContentType='
    '"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>'
)
STYLES = '<cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs>'


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def xlsx(**sheets):
    def cell(value):
        match value:
            case bytes():
                return value.decode()
            case "":
                return "<c/>"
            case str():
                return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
            case bool():
                return f'<c t="b"><v>{value:d}</v></c>'
        return f"<c><v>{value}</v></c>"

    parts, names, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/{n}.xml"] = (
            f'<worksheet xmlns="{EXCEL}"><sheetData>{data}</sheetData></worksheet>'
        )
        names += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{LINKS}/worksheet" Target="worksheets/{n}.xml"/>'
    root = f'<Relationship Id="r" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    book = f'<workbook xmlns="{EXCEL}" xmlns:r="{LINKS}"><sheets>{names}</sheets></workbook>'
    parts["_rels/.rels"] = f'<Relationships xmlns="{PACKAGE}">{root}</Relationships>'
    parts["xl/workbook.xml"] = book
    parts["xl/_rels/workbook.xml.rels"] = (
        f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>'
    )
    parts["[Content_Types].xml"] = TYPES
    parts["xl/styles.xml"] = f'<styleSheet xmlns="{EXCEL}">{STYLES}</styleSheet>'
    return zipped(parts)


def ods_cell(text, attributes='office:value-type="string"'):
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
    return f"<table:table-cell {attributes}>{lines}</table:table-cell>".encode()


def ods(repeat_last=1, manifest="", **sheets):
    def cell(value):
        match value:
            case bytes():
                return value
            case "":
                return b"<table:table-cell/>"
            case str():
                return ods_cell(value)
        return ods_cell(str(value), f'office:value-type="float" office:value="{value}"')

    def row(cells, times=1):
        inside = b"".join(map(cell, cells)).decode()
        return f'<table:table-row table:number-rows-repeated="{times}">{inside}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join([*map(row, rows[:-1]), *(row(last, repeat_last) for last in rows[-1:])])
        + "</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{n}="{OASIS}:{n}:1.0"' for n in ("office", "table", "text", "calcext")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )
