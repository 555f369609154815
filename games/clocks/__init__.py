"""Deadlines and bots' turns: due in the database, carried out by Celery."""
