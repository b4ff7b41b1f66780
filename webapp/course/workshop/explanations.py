"""Says what a Python error means, in the pupil's language."""

import builtins
import keyword
import random
import re
import sys

from core.marking.runner.guard import Crash
from webapp.course import catalogue
from webapp.web.language import N_, _

KEYWORDS = "|".join(keyword.kwlist)

# A pattern is matched against the start of "Kind: message", which has the pupil's line under it.
# The first that matches is the one. These come first, but only for a module that has a class.
WITH_A_CLASS = {
    "NameError: name 'self'": N_(
        "self exists only inside a method, where it has to be the first parameter."
    ),
    r"NameError: name '(?P<name>\w+)'": N_(
        "Python doesn't know the name %(name)s. Check its spelling. If it is the object's own, "
        "write self. before it."
    ),
    r"AttributeError: .*no attribute '_\w+?__\w": N_(
        "An attribute that starts with two underscores exists only inside its own class. Create"
        " it in __init__, and from elsewhere use the public methods."
    ),
    r"AttributeError: '(?!NoneType)[A-Z]\w*' object has no attribute '(?P<name>\w+)'": N_(
        "The object has nothing called %(name)s. Check its spelling, and that __init__ creates "
        "it with self."
    ),
    r"TypeError: [A-Z]\w*\(\) takes no arguments": N_(
        "The class has no __init__, and inherits none. It has two underscores on each side."
    ),
    r"TypeError: [A-Z]\w*\.\w+\(.*(positional argument|keyword argument)": N_(
        "The call and the def have different parameters. A method's first is self, and a call "
        "doesn't pass it."
    ),
    r"TypeError: '(?!NoneType)[A-Z]\w*' object is not subscriptable": N_(
        "Square brackets on an object call its __getitem__, and this class has none."
    ),
    r"TypeError: '(?!NoneType)[A-Z]\w*' object does not support item": N_(
        "Assigning with square brackets calls __setitem__, and this class has none."
    ),
    r"UnboundLocalError: .*variable '(?P<name>\w+)'": N_(
        "%(name)s has no value yet. If it is the object's own, write self.%(name)s."
    ),
    r"RecursionError.*\n.*self\[": N_(
        "A function calls itself without end. Inside __getitem__, self[i] calls __getitem__ again."
    ),
}
MEANINGS = {
    r"SyntaxError: expected ':'\nelse\s+\w": N_(
        "An else takes no condition. To ask another question, write elif."
    ),
    "SyntaxError: expected ':'": N_("This line has to end with a colon."),
    "SyntaxError: .*(never closed|unmatched|does not match)": N_(
        "The brackets don't pair up. Each one that opens needs one of its kind that closes."
    ),
    r"SyntaxError: unterminated.*\n[^\"]*'[^\"]*\w'\w": N_(
        "An apostrophe ends a text that began with '. Put this text between double quotes."
    ),
    "SyntaxError: unterminated": N_("A quotation mark opens a text here, and none closes it."),
    "SyntaxError: Missing parentheses in call to 'print'": N_(
        "What print has to show goes between round brackets."
    ),
    "SyntaxError: .*forgot a comma": N_(
        "Two things stand side by side here. A text needs quotes around it, and two values need "
        "a comma between them."
    ),
    r"SyntaxError: cannot assign.*\n(?!(if|elif|while|return|for)\b)": N_(
        "The variable goes on the left of the =, and the value to keep in it on the right."
    ),
    "SyntaxError: .*('=='|cannot assign)": N_(
        "A single = stores a value in a variable. To compare two values, write ==."
    ),
    r"SyntaxError: invalid character .*U\+(201[89CD]|00[AB]B|00B4)": N_(
        "Python reads only straight quotes, \" and '. Retype the ones in this line."
    ),
    r"SyntaxError: invalid (syntax|character).*\n[^\"']*(print|input)\([^\"']*[!?¡¿][^=]"
    r"|SyntaxError.*\nprint\(=\)": N_(
        "A text needs quotes around it, or Python tries to read it as code."
    ),
    "SyntaxError: invalid (non-printable )?character": N_(
        "This line has a character that Python doesn't know, perhaps pasted from a document. "
        "Retype the line."
    ),
    "SyntaxError: invalid decimal literal": N_(
        "A name can't begin with a digit. To multiply, write the *."
    ),
    "SyntaxError: .*(outside|not properly in loop)": N_(
        "This only makes sense inside a function or a loop. Check the line's indentation."
    ),
    r"SyntaxError.*\n>>>": N_("The >>> of an example is Python's prompt. Don't write it."),
    r"SyntaxError.*\nelif *:": N_("An elif needs a condition. For any other case, write else."),
    r"SyntaxError.*\n[^\"']*=[<>]": N_("The = comes second: write <= or >=."),
    r"SyntaxError.*\n[^\"']*(&&|\|\|)": N_("Python joins conditions with the words and, or."),
    r"SyntaxError.*\n[^\"']*\bf +[\"']": N_("The f goes right before the quotes, with no space."),
    r"SyntaxError.*\nfor \b(?!.*\bin\b)": N_("A for needs an in, as in: for n in range(3):"),
    rf"SyntaxError: invalid syntax\n(?!({KEYWORDS})\b)\w+( \w+)+ *=[^=]": N_(
        "A variable's name is one word, with no spaces. You can join words with _."
    ),
    r"SyntaxError: (invalid syntax|'elif' block).*\n(else|elif)\b.*:$": N_(
        "An else or an elif has to line up with its if, and come straight after that block."
    ),
    "SyntaxError": N_(
        "Python can't read this line. Look for something missing or left over, here or just above."
    ),
    "IndentationError: expected": N_(
        "After a line that ends with a colon, the next has to be indented further."
    ),
    "IndentationError: unexpected indent": N_(
        "This line has too many spaces in front. Only a line that ends with a colon is followed "
        "by one that is indented further."
    ),
    "IndentationError|TabError": N_(
        "This line doesn't line up with the others in its block. Use four spaces for each level."
    ),
    r"NameError: name '(?P<name>\w+)'": N_(
        "Python doesn't know the name %(name)s. If it is a text, put it in quotes. If it is a "
        "variable or a function, check its spelling, and that it is defined first."
    ),
    r"UnboundLocalError: .*'(?P<name>\w+)'.*\n(?P=name) *=.*\b(?P=name)\(": N_(
        "A variable can't have the name of the function %(name)s. Give it another."
    ),
    "UnboundLocalError": N_("A variable is used before it has been given a value."),
    "(AttributeError|TypeError): .*'NoneType'": N_(
        "Something is None where a value was needed. A function that reaches no return gives None."
    ),
    r"AttributeError: .*no attribute '(?P<name>\w+)'": N_(
        "What comes before the dot has nothing called %(name)s. Check the spelling, and what "
        "type of value it is."
    ),
    "TypeError: .*((positional|keyword|expected .*) argument|arguments? .*given)": N_(
        "The call doesn't pass the values that the function takes: one for each parameter, with "
        "commas between them."
    ),
    r"TypeError: (can only concatenate str .*(int|float)|.* \+=?: '(int|float)' and 'str')": N_(
        "A text and a number can't be added. To calculate, turn the text into a number with "
        "int(). To join them, turn the number into a text with str()."
    ),
    "TypeError: (unsupported operand.*'str'|.* not supported between .*'str'|can't multiply.*'str'"
    "|'str' object cannot be interpreted|not all arguments converted|list indices.* not str)": N_(
        "A text is used as if it were a number. What input() gives is always a text, and int() "
        "turns it into a number."
    ),
    "TypeError: ('float' object cannot be interpreted|.*(indices|non-int).*float)": N_(
        "This needs a whole number. Dividing with / gives decimals, and // doesn't."
    ),
    "TypeError: 'int' object is not iterable": N_(
        "A number has no items to go through. To repeat something n times, use range(n)."
    ),
    "TypeError: .*is not an iterator": N_(
        "This has to be an iterator. Use yield, or wrap the result in iter()."
    ),
    "TypeError: '(function|builtin_function_or_method|method)' object is not subscriptable": N_(
        "A function is called with round brackets, not square ones."
    ),
    "TypeError: .*['\"](function|builtin_function_or_method|method)['\"]": N_(
        "A function is named here, but not called. To get its answer, put round brackets after "
        "it, with any values that it needs."
    ),
    "TypeError: '(list|dict|tuple)' object is not callable": N_(
        "Round brackets call a function, and this isn't one. To look inside it, use square "
        "brackets."
    ),
    "TypeError: .*is not callable": N_(
        "Round brackets call a function, and this isn't one. Is an operator missing before them, "
        "or has a variable taken the function's name?"
    ),
    "TypeError: '(str|tuple)' object does not support item": N_(
        "A text or a tuple can't be changed. Build a new one, or use a list."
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
    "IndexError: string": N_(
        "The text has no such place. Its indices go from 0 to its length minus 1."
    ),
    "IndexError": N_("The list has no such place. Its indices go from 0 to its length minus 1."),
    r"ValueError: invalid literal for int.*: '\d+,? +\d": N_(
        "Each input() takes one number. Type the first, send it, and then type the next."
    ),
    r"ValueError: invalid literal for int.*\n.*\bint\([\"'][^\"']*[?:] *[\"']": N_(
        "The question goes inside input(), and int() goes around that: int(input(...))."
    ),
    r"ValueError: invalid literal for int\(\) with base 10: (?P<text>.*)": N_(
        "int() needs a text that is a whole number, such as '12', and it got %(text)s."
    ),
    "ValueError: could not convert string to float: (?P<text>.*)": N_(
        "float() needs a text that is a number, such as '2.5' with a point, and it got %(text)s."
    ),
    "ValueError: .*unpack": N_(
        "There are more names on one side of the = than values on the other, or fewer."
    ),
    "ZeroDivisionError": N_("Something is divided by zero."),
    "AssertionError": N_("The condition of an assert is false."),
    "RecursionError": N_(
        "A function calls itself without end. It needs a case in which it returns without doing so."
    ),
    "StopIteration": N_("The iterator ended when another item was expected."),
    r"ImportError: cannot import name '(?P<name>\w+)' from '\w+' \((?P<file>\w+\.py)\)": N_(
        "Nothing in %(file)s is called %(name)s. Write it there, with exactly that name."
    ),
    r"ImportError: cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'": N_(
        "The module %(module)s has nothing called %(name)s. Check the spelling."
    ),
    "ModuleNotFoundError|ImportError": N_(
        "That can't be imported. Check the spelling, and leave out the .py. There is only "
        "Python's own library, and the modules of your exercises."
    ),
    "FileNotFoundError": N_("Python runs in the browser here, and can't see your files."),
    "EOFError": N_(
        "input() was called when nothing was left to type. A program asks only for what its task "
        "says, and a function gets its data in its parameters."
    ),
    "SystemExit": N_("This ends the whole program. To leave a function, use return."),
    "MemoryError|OverflowError": N_(
        "It ran out of memory and was stopped. Is something growing without end?"
    ),
    "Endless: printing": N_(
        "It printed too much and was stopped. Is there a loop that never ends?"
    ),
    "Endless|Stopped": N_(
        "It went on for too long and was stopped. Is there a loop that never ends?"
    ),
}
OURS = ("Endless", "Stopped")  # by the budget of lines, and by ending the worker


def meaning(fault: Crash, source: str = "", line: str = "") -> str:
    """Explain a fault in a module's source. `line` is the text of the line that raised it.

    >>> meaning(Crash("KeyError", "7"))
    'The dictionary has no key 7. Look first with in, or use get.'
    >>> meaning(Crash("ModuleNotFoundError", "No module named 'salta'"))
    'There is no salta.py yet. Do its exercise first.'
    """
    words = f"{fault.kind}: {fault.message}\n{line[:200]}"
    has_a_class = bool(re.search(r"^ *class \w", source, re.MULTILINE))
    unknown = re.match(r"NameError: name '(\w+)'", words)
    if unknown and (slip := _slip_in(unknown[1], source, line, has_a_class)):
        return slip
    missing = re.match(r"ModuleNotFoundError: No module named '(\w+)'", words)
    if missing and missing[1] in catalogue.built_in():
        return _("There is no %(file)s yet. Do its exercise first.", file=f"{missing[1]}.py")
    first = re.match(r"[A-Z][A-Za-z]+\b(?! *[=.(])", line)
    if fault.kind == "SyntaxError" and first and keyword.iskeyword(first[0].lower()):
        return _capitals(first[0].lower(), first[0])
    for pattern, sentence in [*(WITH_A_CLASS.items() if has_a_class else ()), *MEANINGS.items()]:
        if found := re.match(pattern, words):
            return _(sentence, **found.groupdict())
    return _("Python stopped with this error.")


def pythons_words(fault: Crash) -> str:
    return "" if fault.kind in OURS else f"{fault.kind}: {fault.message}".removesuffix(": ")


def _slip_in(name: str, source: str, line: str, has_a_class: bool) -> str:
    """Say why Python doesn't know a name, where the code shows it."""
    if name in sys.stdlib_module_names and f"{name}." in line:
        return _("Write import %(name)s at the top, before you use it.", name=name)
    defined = re.findall(r"^ *(?:def |class |for |(?=\w+ *=[^=]))(\w+)", source, re.MULTILINE)
    if name in defined and not has_a_class:
        return _(
            "%(name)s has no value here yet. The line that gives it one comes later, was skipped, "
            "or is in another function.",
            name=name,
        )
    if name in defined:
        return ""
    if name in random.__all__ and f"{name}(" in line:
        return _("Write from random import %(name)s at the top, before you use it.", name=name)
    alike = (known for known in (*defined, *dir(builtins)) if known.lower() == name.lower())
    known = next(alike, name)
    return _capitals(known, name) if known != name else ""


def _capitals(known: str, name: str) -> str:
    return _(
        "Capital and small letters are different to Python: write %(known)s, not %(name)s.",
        known=known,
        name=name,
    )
