from importlib import import_module

from django.apps import AppConfig


class ClubSiteConfig(AppConfig):
    name = "clubsite"

    def ready(self) -> None:
        import_module("clubsite.celery")  # Makes it the app of every shared task.
        import_module("clubsite.operations.checks")
