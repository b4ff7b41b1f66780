"""What can happen in a room. A change is a function from one `Room` to the next."""
