"""The preview's form for what each of a table's columns means."""

from dataclasses import dataclass, replace
from itertools import islice

from webapp.questions.formats.findings import FileTable, Layout, Meaning, excerpt
from webapp.web import forms
from webapp.web.language import N_

EXAMPLES = 3

LABELS = {
    Meaning.QUESTION: N_("Question"),
    Meaning.RIGHT: N_("Right answer"),
    Meaning.WRONG: N_("Wrong answer"),
    Meaning.CHOICE: N_("A choice, right or wrong"),
    Meaning.KEY_PLACE: N_("Right choice: letter or number"),
    Meaning.KEY_TEXT: N_("Right choice: its text"),
    Meaning.KEY_FROM_ZERO: N_("Right choice: number from 0"),
    Meaning.EXPLANATION: N_("Why it is right"),
    Meaning.TOLERANCE: N_("Margin for a number"),
    Meaning.CODE: N_("Whether the answer is code"),
    Meaning.PLACES: N_("Fixed place of the right answer"),
    Meaning.TYPE: N_("Type of question"),
    Meaning.PICTURE: N_("Link to a picture"),
    Meaning.UNUSED: N_("Not used"),
}


@dataclass(frozen=True)
class Column:
    number: int  # from 1
    heading: str
    examples: list[str]
    meaning: Meaning


def shown(table: FileTable) -> list[Column]:
    """Those that hold anything."""
    columns = []
    for n, meaning in enumerate(table.layout.meanings):
        cells = (excerpt(row.at(n)) for row in table.body if row.at(n).strip())
        column = Column(n + 1, table.heading(n), list(islice(cells, EXAMPLES)), meaning)
        if column.heading or column.examples:
            columns.append(column)
    return columns


def chosen(form: forms.Form, before: Layout) -> Layout:
    meanings = (
        forms.choice(form, f"column-{number}", list(Meaning), meaning)
        for number, meaning in enumerate(before.meanings, 1)
    )
    headed = forms.switch(form, "headed", before.headed)
    return replace(before, headed=headed, meanings=tuple(meanings))
