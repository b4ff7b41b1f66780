"""Shows a text's code, formulas and pictures. Templates use it through `questions/text.html`."""
