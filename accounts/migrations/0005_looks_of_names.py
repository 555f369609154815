from typing import Any

from django.db import migrations

from accounts import naming


def fill(apps: Any, editor: Any) -> None:
    """Twins get the same look, and keep their names."""
    for model, field in (("Player", "name_look"), ("StruckName", "look")):
        rows = apps.get_model("accounts", model).objects.using(editor.connection.alias)
        named = list(rows.only("name"))
        for row in named:
            setattr(row, field, naming.look_of(row.name))
        rows.bulk_update(named, [field], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_fair_play")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
