"""What the club knows of each game: a folder a game, and their registry. No Django."""
