"""Tells the words of a program apart, for a template to colour."""

Source = tuple[tuple[str, str], ...]
"""Pieces of text, each after the name of its style."""


def coloured(source: str, language: str = "python") -> Source:
    from pygments.lexers import get_lexer_by_name  # slow to import, and seldom needed
    from pygments.token import Comment, Keyword, Name, Number, Operator, String

    styles = {
        Keyword: "keyword",
        Operator.Word: "keyword",
        String: "text",
        Number: "number",
        Name.Builtin: "builtin",
        Name.Function: "builtin",
        Name.Tag: "keyword",
        Comment: "comment",
    }
    return tuple(
        (next((styles[family] for family in token.split() if family in styles), ""), text)
        for token, text in get_lexer_by_name(language, stripnl=False).get_tokens(source)
    )
