"""Shows the course's objects at work: their calls, their source, and a game step by step."""
