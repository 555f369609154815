"""Share links to private games."""
