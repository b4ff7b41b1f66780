"""How large anything in a lab may be, so that no line can keep the server busy."""

LINE = 4000  # characters: enough to create the game of a very large class
PIECES = 500  # nodes in a line's syntax tree
DEPTH = 12  # of that tree, and of a value
NAME = 30  # characters
NAMES = 40
TEXT = 100  # characters
NUMBER = 999_999_999
WEIGHT = 10_000  # of all the values that a line handles; see `values.weigh`
SQUARES = 400
SIDE = 20  # rows, or columns
COLOURS = 250
