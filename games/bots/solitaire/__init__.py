"""What the solitaires' bots share."""
