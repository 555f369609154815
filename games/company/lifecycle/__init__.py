"""What a ban, a block, a merge, an export or a deletion means for a player's games."""
