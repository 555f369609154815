"""Table talk. It is kept beside a game's log, never in it."""
