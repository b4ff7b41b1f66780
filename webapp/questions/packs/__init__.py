"""A person's packs of questions: keeping them, and the pages that edit them."""
