"""Statistics and the rating: what the logs say of each player."""
