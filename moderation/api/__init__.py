"""The players' side of moderation."""
