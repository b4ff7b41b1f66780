"""A tournament between the bots that a room's pupils have written."""
