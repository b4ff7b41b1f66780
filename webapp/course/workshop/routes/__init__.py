"""The workshop's pages: for writing, for playing on what was written, and for the teacher."""
