"""Where pupils write the course's classes. Their code runs in their browser, never here."""
