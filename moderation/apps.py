from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class ModerationConfig(AppConfig):
    name = "moderation"
    default = True


class ConsoleConfig(admin_apps.AdminConfig):
    default = False
