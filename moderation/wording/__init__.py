"""What moderation says, in both languages."""
