"""Times a class's moves while one guest leans on the server."""
