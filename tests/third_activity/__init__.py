"""A show of hands: an activity that is no game, added without a change to any shared file."""
