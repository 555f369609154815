"""The routes of the school."""
