"""Turns a room into HTML, the same way for a page, an htmx reply and a live update."""
