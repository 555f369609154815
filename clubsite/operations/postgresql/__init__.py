"""Django's PostgreSQL back end, made quick to fail and quick to recover."""
