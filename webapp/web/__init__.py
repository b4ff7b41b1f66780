"""What any page needs, whatever the game: forms, language, templates, delivery and limits."""
