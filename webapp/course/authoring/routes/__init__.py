"""The pages on which exercises are made."""
