"""The dragon: a whole class, with a board each, against one creature."""
