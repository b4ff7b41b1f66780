"""What is known afterwards of how a table's questions were answered."""
