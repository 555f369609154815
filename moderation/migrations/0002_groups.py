from copy import copy
from typing import Any

from django.contrib.auth.management import create_permissions
from django.db import migrations

_MODERATORS = [
    "moderation.view_case",
    "moderation.decide_case",
    "accounts.view_player",
    "accounts.view_sanction",
    "games.view_game",
]
_SENIORS = [
    *_MODERATORS,
    "moderation.oversee_case",
    "moderation.reveal_reporter",
    "moderation.appoint_moderator",
    "moderation.view_auditentry",
    "accounts.view_authorityentry",
    "auth.view_group",
]


def make_groups(apps: Any, editor: Any) -> None:
    # Django itself makes the permissions only after the last migration.
    for label in ("accounts", "auth", "games", "moderation"):
        config = copy(apps.get_app_config(label))
        config.models_module = True
        create_permissions(config, apps=apps, verbosity=0)
    permissions = apps.get_model("auth", "Permission").objects
    for name, held in (("Moderators", _MODERATORS), ("Senior moderators", _SENIORS)):
        group, _ = apps.get_model("auth", "Group").objects.get_or_create(name=name)
        for label, codename in (permission.split(".") for permission in held):
            group.permissions.add(permissions.get(content_type__app_label=label, codename=codename))


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("games", "0001_initial"),
        ("moderation", "0001_initial"),
    ]

    operations = [migrations.RunPython(make_groups, migrations.RunPython.noop)]
