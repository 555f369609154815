"""`/ws/v1/me`: the live lobby, notices, and news of quick match and rematch."""
