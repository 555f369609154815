"""Players that choose from a view of the game: bots, hints, solvers and reviews."""
