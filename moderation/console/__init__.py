"""The moderators' console, which is the Django admin."""
