"""Accounts that other people's programs play from."""
