"""Against thrown games: finding likely collusion, and voiding a game."""
