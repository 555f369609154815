"""Thousand."""
