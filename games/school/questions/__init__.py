"""The bank of the quiz."""
