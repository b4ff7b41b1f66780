"""What is known afterwards of how a room's questions were answered."""
