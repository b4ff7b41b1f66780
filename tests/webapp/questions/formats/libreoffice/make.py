"""Has LibreOffice save the files beside this one, in a Catalan and an English locale.

    python -m tests.webapp.questions.formats.libreoffice.make

It needs `soffice` on the PATH. The committed files are from version 7.4.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from core.questions.question import Question
from webapp.questions.formats.writing import to_csv
from webapp.web import language

HERE = Path(__file__).parent
# For CSV: the separator's code, the quote's, and the encoding (1 is Windows-1252, 76 UTF-8).
LOCALES = {"ca": ("ca-ES", "59,34,1"), "en": ("en-GB", "44,34,76")}
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item></oor:items>"""

EXPORTED = (
    Question("On és el vèrtex?", ("(2, -3)",), ("(-2, 3)", "-5", "(2, -3), (4, -1)")),
    Question("=1+1", ("+2",), ("@2",), explanation="L'ordre:\n- suma\n- mira"),
    Question("print('a', '-')", ("'-'",), code=True),
    Question("Pi?", ("3",), tolerance=0.125),
    Question("Parells?", ("A i C",), ("2", "3", "4"), places=(3,)),
    Question("Un terç?", ("1/3",)),
)


def save(code: str, scratch: Path) -> None:
    name, csv = LOCALES[code]
    (scratch / "user").mkdir()
    (scratch / "user/registrymodifications.xcu").write_text(SETTINGS.format(name), "utf-8")
    typed, exported = scratch / f"typed-{code}.fods", scratch / f"exported-{code}.csv"
    typed.write_bytes((HERE / "typed.fods").read_bytes())
    with language.speaking(code):
        exported.write_bytes(to_csv(EXPORTED))
    office = ["soffice", f"-env:UserInstallation={scratch.as_uri()}", "--headless"]
    for source in [typed], [f"--infilter=CSV:{csv[:5]},76", exported]:
        for kind in (
            "xlsx",
            "xls",
            "ods",
            f"csv:Text - txt - csv (StarCalc):{csv},1,,0,false,true,true",
        ):
            subprocess.run([*office, "--convert-to", kind, "--outdir", HERE, *source], check=True)


if __name__ == "__main__":
    for each in LOCALES:
        with TemporaryDirectory() as folder:
            save(each, Path(folder))
