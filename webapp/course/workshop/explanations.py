"""Says what a Python error means, in the pupil's language."""

import re

from core.marking.runner.guard import Crash
from webapp.web.language import N_, _

# The first pattern that matches the start of "Kind: message" is the one.
MEANINGS = {
    "SyntaxError: expected ':'": N_("This line has to end with a colon."),
    "SyntaxError: .*(never closed|unmatched|does not match)": N_(
        "The brackets don't pair up. Each one that opens needs one of its kind that closes."
    ),
    "SyntaxError: unterminated": N_("A quotation mark opens a text here, and none closes it."),
    "SyntaxError: .*('=='|cannot assign)": N_(
        "A single = stores a value in a variable. To compare two values, write ==."
    ),
    "SyntaxError: invalid (non-printable )?character": N_(
        "This line has a character that Python doesn't know, perhaps pasted from a document. "
        "Retype the line."
    ),
    "SyntaxError: .*outside": N_(
        "This only makes sense inside a function or a loop. Check the line's indentation."
    ),
    "SyntaxError": N_(
        "Python can't read this line. Look for something missing or left over, here or just above."
    ),
    "IndentationError: expected": N_(
        "After a line that ends with a colon, the next has to be indented further."
    ),
    "IndentationError|TabError": N_(
        "This line doesn't line up with the others in its block. Use four spaces for each level."
    ),
    "NameError: name 'self'": N_(
        "self exists only inside a method, where it has to be the first parameter."
    ),
    r"NameError: name '(?P<name>\w+)'": N_(
        "Python doesn't know the name %(name)s. Check its spelling. If it is the object's own, "
        "write self. before it."
    ),
    "UnboundLocalError": N_("A variable is used before it has been given a value."),
    "(AttributeError|TypeError): .*'NoneType'": N_(
        "Something is None where a value was needed. A function that reaches no return gives None."
    ),
    r"AttributeError: .*no attribute '_\w+?__\w": N_(
        "An attribute that starts with two underscores exists only inside its own class. Create"
        " it in __init__, and from elsewhere use the public methods."
    ),
    r"AttributeError: .*no attribute '(?P<name>\w+)'": N_(
        "The object has nothing called %(name)s. Check its spelling, and that __init__ creates "
        "it with self."
    ),
    "TypeError: .*takes no arguments": N_(
        "The class has no __init__. It is written with two underscores on each side."
    ),
    "TypeError: .*(positional argument|keyword argument)": N_(
        "The call and the def have different parameters. A method's first is self, and a call "
        "doesn't pass it."
    ),
    "TypeError: '(TaulerSE|PartidaSE|Match3)' object is not subscriptable": N_(
        "Square brackets on an object call its __getitem__, and this class has none."
    ),
    "TypeError: 'Match3' object does not support item": N_(
        "Assigning with square brackets calls __setitem__, and this class has none."
    ),
    "TypeError: .*is not an iterator": N_(
        "This has to be an iterator. Use yield, or wrap the result in iter()."
    ),
    "TypeError: .*is not callable": N_(
        "Round brackets call a function, and this isn't one. To look inside it, use square "
        "brackets."
    ),
    "TypeError: list indices": N_(
        "A list takes one whole number at a time. For a list of lists, write [f][c]."
    ),
    "TypeError": N_(
        "A value is of the wrong type for what is done with it. Print it to see what it is."
    ),
    "KeyError: (?P<name>.*)": N_(
        "The dictionary has no key %(name)s. Look first with in, or use get."
    ),
    "IndexError": N_("The list has no such place. Its indices go from 0 to its length minus 1."),
    "ValueError: .*unpack": N_(
        "There are more names on one side of the = than values on the other, or fewer."
    ),
    "ZeroDivisionError": N_("Something is divided by zero."),
    "AssertionError": N_("The condition of an assert is false."),
    "RecursionError": N_(
        "A function calls itself without end. Inside __getitem__, self[i] calls __getitem__ again."
    ),
    "StopIteration": N_("The iterator ended when another item was expected."),
    "ModuleNotFoundError|ImportError": N_(
        "That can't be imported. There is Python's own library, and taulers for the exercises "
        "that need it."
    ),
    "EOFError": N_(
        "Nobody types anything here, so input() can't be used. The data comes in the parameters."
    ),
    "SystemExit": N_("This ends the whole program. To leave a function, use return."),
    "MemoryError|OverflowError": N_(
        "It ran out of memory and was stopped. Is something growing without end?"
    ),
    "Endless|Stopped": N_(
        "It went on for too long and was stopped. Is there a loop that never ends?"
    ),
}
OURS = ("Endless", "Stopped")  # by the budget of lines, and by ending the worker


def meaning(fault: Crash) -> str:
    """
    >>> meaning(Crash("KeyError", "7"))
    'The dictionary has no key 7. Look first with in, or use get.'
    """
    for pattern, sentence in MEANINGS.items():
        if found := re.match(pattern, f"{fault.kind}: {fault.message}"):
            return _(sentence, **found.groupdict())
    return _("Python stopped with this error.")


def pythons_words(fault: Crash) -> str:
    return "" if fault.kind in OURS else f"{fault.kind}: {fault.message}".removesuffix(": ")
