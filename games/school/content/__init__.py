"""The pages of the school, written once in both languages."""
