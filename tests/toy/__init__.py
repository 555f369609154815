"""A game that exists only in the tests, added as docs/architecture.md says a game is."""
