"""Running the club: its health, metrics and logs, its start and stop, and its data."""
