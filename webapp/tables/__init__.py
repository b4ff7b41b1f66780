"""What can happen at a table. A change is a function from one `Table` to the next."""
