"""Code that comes inside something else: Moodle's online text, a notebook, or a document."""

import ast
import html
import io

import pytest

from core.marking.reading import exercise_of
from tests.homework import notebook, zipped
from tests.solutions import EXERCISES
from tests.students import SOLUTION
from webapp.course.marking import files, folders
from webapp.course.marking.files import File
from webapp.course.marking.sources import source_of
from webapp.course.marking.versions import pupil_of

CODE = """\
class Match3:
    def __init__(self, n):
        self.files = [0 for _ in range(n)]

    def és_buit(self):
        if len(self.files) < 1 & 1:
            return "a  b"
"""
LINES = html.escape(CODE).splitlines()


def hard(line):
    return line.replace("  ", "&nbsp; ")


def depth(line):
    return (len(line) - len(line.lstrip())) // 4


def each(pattern, prepare=hard, between=""):
    return between.join(pattern.format(prepare(line) or "<br>") for line in LINES)


EDITORS = {
    "line breaks": f'<p dir="ltr" style="text-align: left;">{"<br>".join(map(hard, LINES))}</p>',
    "paragraphs": each("<p>{}</p>", between="\r\n"),
    "a code sample": '<pre class="language-python"><code>' + "\n".join(LINES) + "</code></pre>",
    "a pre for each line": each("<pre>{}</pre>", str, "\n"),
    "PyCharm": f"<div><pre><span>{'<br></span><span>'.join(LINES)}</span></pre></div>",
    "VS Code": f'<div style="white-space: pre;">\n{each("<div><span>{}</span></div>", str)}</div>',
    "no editor": '<div class="text_to_html">' + "<br />\r\n".join(LINES) + "</div>",
    "no tags": "\n".join(LINES),
    "tabs": each("<div>{}</div>", lambda it: it.replace("    ", "<span>\t</span>")),
    "TinyMCE's button": "\n".join(
        f'<p style="padding-left: {40 * depth(it)}px;">{it.strip()}</p>' for it in LINES
    ),
    "Atto's button": "".join(
        '<div style="margin-left: 30px;">' * depth(it)
        + f"<p>{it.strip()}</p>"
        + "</div>" * depth(it)
        for it in LINES
    ),
    "Word": each(
        '<p class="MsoNormal">{}</p>', lambda it: hard(it).replace(" in ", "\nin "), "\n\n"
    ),
    "curly quotes": each("<p>{}</p>").replace("&quot;a", "“a").replace("b&quot;", "b”"),
    "emoticons": each("<p>{}</p>").replace(
        "(n)", '<img class="emoticon" alt="No" src="/theme/image.php/boost/core/1/s/no">'
    ),
    "a greeting": f"<p>Hola,</p><p>Aquí tens l'exercici (2n B):</p>{each('<p>{}</p>')}<p>Anna</p>",
    "Markdown's fences": f"<p>```python</p>{each('<p>{}</p>')}<p>```</p><p>Gràcies!</p>",
}


def handed_in(found, kind="onlinetext"):
    content = zipped({f"Anna_7_assignsubmission_{kind}/{path}": it for path, it in found.items()})
    [folder] = folders.folders_in("2n B", files.in_zip("2n B.zip", io.BytesIO(content)))
    return pupil_of(folder, [EXERCISES["match3"]])


def page(body):
    return f'<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>{body}</body></html>'


def same_program(one, other):
    return ast.dump(ast.parse(one)) == ast.dump(ast.parse(other))


@pytest.mark.parametrize("editor", EDITORS)
def test_online_text_gives_the_code_whichever_editor_wrapped_it(editor):
    source = source_of(File(("onlinetext.html",), page(EDITORS[editor]).encode()))
    assert same_program(source.text, CODE)
    assert "online text" in str(*source.notes)


@pytest.mark.parametrize("name", ["onlinetext.html", "textenlinia.html", "Online text"])
def test_online_text_is_marked_in_any_language(name):
    version = handed_in({name: page(EDITORS["paragraphs"])}).works[0].version
    assert same_program(version.source, CODE)


def test_a_program_is_found_in_online_text_which_has_no_name_of_its_own():
    program = exercise_of({"eco.py": "print(input())", "1.in": "a", "1.out": "a"}, "eco")
    pasted = File(("textenlinia.html",), page("<p>Bon dia!</p><p>print(input())</p>").encode())
    [work] = pupil_of(folders.Folder("Anna", "Anna/", [pasted]), [program]).works
    assert work.version.source == "# Bon dia!\nprint(input())"


@pytest.mark.parametrize("left", ["", " "])
def test_lost_indentation_is_named(left):
    body = each("<p>{}</p>", lambda line: left * bool(depth(line)) + line.strip())
    assert "lost its indentation" in str(handed_in({"onlinetext.html": page(body)}).notes[0])


@pytest.mark.parametrize("mistake", ["class Match3", "def f(x)", "x = = 1", 'print "hola"'])
def test_a_syntax_error_is_not_taken_for_a_greeting(mistake):
    assert source_of(File(("onlinetext.html",), page(mistake).encode())).text == mistake


@pytest.mark.parametrize("body", ["<div>" * 5000, "<br>" * 30_000], ids=["deep", "long"])
def test_a_monstrous_page_is_a_note(body):
    assert "too long" in str(handed_in({"onlinetext.html": page(body)}).notes[0])


@pytest.mark.parametrize(
    ("found", "words"),
    [
        ({"Match3.PDF": "%PDF"}, "A PDF can't be run, so it wasn't marked: Match3.PDF."),
        ({"match3.py": "%PDF-1.7"}, "A PDF"),
        ({"match3.docx": zipped({"a": ""})}, "word processor"),
        ({"match3.py": "{\\rtf1 class Match3:"}, "word processor"),
        ({f"{n}.jpg": "" for n in range(9)}, "picture can't be run, so it wasn't marked: 0.jpg, 1"),
        ({"onlinetext.html": page("<p>És al meu Drive</p>")}, "Read it in Moodle"),
    ],
)
def test_what_came_instead_of_code_is_named(found, words):
    [note] = handed_in(found).notes
    assert words in str(note)


def test_a_report_beside_the_code_needs_no_note():
    assert handed_in({"match3.py": SOLUTION["match3"], "memòria.pdf": "%PDF"}, "file").notes == ()


@pytest.mark.parametrize(
    ("before", "after", "left"),
    [
        ("", "Match3?", ""),
        ("?len\n", "Match3.__init__??  # què fa?\nm.*fil*?", ""),
        ("%%time\n", "", ""),
        ("%%writefile match3.py\n", "", ""),
        ("!pip install a \\\n    b\n%load_ext autoreload\n", "!echo it's (", ""),
        ("pip install numpy\ncd ..\n", "", ""),
        ("", "fitxers = !ls\nt = %timeit -o 1", ""),
        ("", "%time x = 1\ny = %time x + 1", "x = 1\ny = x + 1"),
        ("", "for n in []:\n    %who", "for n in []: pass"),
        ("", "x = (7\n% 2\n!= 0)\nx?", "x = 7 % 2 != 0"),
        ("", "x = '''\n!hola\nquè?\n'''\n%who", "x = '\\n!hola\\nquè?\\n'"),
    ],
)
def test_what_only_ipython_understands_is_left_out_and_nothing_else(before, after, left):
    cells = notebook(before + CODE + after, "%%bash\nls", "  z = 1")
    assert same_program(source_of(File(("a.ipynb",), cells.encode())).text, f"{CODE}{left}\nz = 1")


def test_a_module_that_colab_wrote_loses_its_shell_lines_and_no_other_module_does():
    text = f"!pip install x\n{CODE}"
    assert source_of(File(("a.py",), text.encode())).text == text
    colab = f'"""Automatically generated by Colab."""\n{text}'
    assert same_program(source_of(File(("a.py",), colab.encode())).text, colab.replace("!", "#"))
