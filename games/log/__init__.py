"""The event log: reading it, the one path that writes it, and the tables derived from it."""
