"""Match-3 on the page, with its levels."""
