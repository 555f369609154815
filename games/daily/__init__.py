"""Winnable deals, and the daily deal with its leaderboard and streaks."""
