"""Tournaments of Thousand: by places, or duplicate."""
