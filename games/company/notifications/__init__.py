"""Notices and live updates about a player's games."""
