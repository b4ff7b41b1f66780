"""The duel on screen: the choice between two dice, a team's vote, and the deciding turn."""
