"""The engine's refusals and options in Russian and English."""
