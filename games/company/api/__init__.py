"""The routes of afterwords, quick match, rematch, share links and standings."""
