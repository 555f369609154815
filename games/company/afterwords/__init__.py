"""Afterwords, and the club's mood that they make."""
