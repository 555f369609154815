from django.apps import AppConfig
from django.urls import register_converter

from clubcore.ids import IdConverter


class ClubCoreConfig(AppConfig):
    name = "clubcore"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
