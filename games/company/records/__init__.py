"""A player's games in bulk, as records."""
