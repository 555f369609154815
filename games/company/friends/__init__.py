"""Finding people: search, who is online, friends, and games together."""
