-- The tables stay as they are, but a game with questions is now written as a quiz that holds
-- the game. The old form is still read. The new number keeps older versions from misreading it.
SELECT 1
