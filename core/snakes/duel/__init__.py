"""The duel: roll two dice, keep one, and give the other to your rival."""
