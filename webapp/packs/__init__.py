"""Teachers' packs of questions: their files, and what the editor does to them."""
