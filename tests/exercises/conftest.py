"""The second solutions are programs for pupils to write, so pytest must not import them."""

collect_ignore = ["other"]
