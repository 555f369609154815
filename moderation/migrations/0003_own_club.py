from copy import copy
from typing import Any

from django.contrib.auth.management import create_permissions
from django.db import migrations, models


def let_seniors_set_the_club_up(apps: Any, editor: Any) -> None:
    # Django itself makes the permissions only after the last migration.
    config = copy(apps.get_app_config("accounts"))
    config.models_module = True
    create_permissions(config, apps=apps, verbosity=0)
    permissions = apps.get_model("auth", "Permission").objects
    for group in apps.get_model("auth", "Group").objects.filter(name="Senior moderators"):
        group.permissions.add(
            permissions.get(content_type__app_label="accounts", codename="change_club")
        )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_club_push_and_preferences"),
        ("moderation", "0002_groups"),
    ]

    operations = [
        migrations.AlterField(
            model_name="auditentry",
            name="step",
            field=models.CharField(
                choices=[
                    ("filed", "Filed"),
                    ("taken", "Taken"),
                    ("released", "Released"),
                    ("recused", "Recused"),
                    ("reminded", "Reminded"),
                    ("escalated", "Escalated"),
                    ("revealed", "Revealed"),
                    ("dismissed", "Dismissed"),
                    ("upheld", "Upheld"),
                    ("appealed", "Appealed"),
                    ("confirmed", "Confirmed"),
                    ("overturned", "Overturned"),
                    ("lifted", "Lifted"),
                    ("appointed", "Appointed"),
                    ("exported", "Exported"),
                    ("club_changed", "Club Changed"),
                    ("invited", "Invited"),
                ],
                max_length=12,
            ),
        ),
        migrations.RunPython(let_seniors_set_the_club_up, migrations.RunPython.noop),
    ]
