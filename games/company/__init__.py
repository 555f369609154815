"""What happens between people around their games."""
