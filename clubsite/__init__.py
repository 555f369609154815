"""The project: settings, routing, the Celery app, `serve` and the web client."""
