from typing import Any

from django.db import migrations, models
from django.db.models import Q


def mark_outdated(apps: Any, editor: Any) -> None:
    """Practice games now have performances, and a race can be won by a board that was left."""
    Game, OutdatedGame = (apps.get_model("games", name) for name in ("Game", "OutdatedGame"))
    alias = editor.connection.alias
    played = Game.objects.using(alias).filter(status="finished", started_at__isnull=False)
    changed = played.filter(Q(practice=True) | Q(kind="forty_thieves", seats__left=True))
    ids = changed.values_list("id", flat=True).distinct()
    OutdatedGame.objects.using(alias).bulk_create(
        [OutdatedGame(game_id=id) for id in ids], batch_size=500, ignore_conflicts=True
    )


class Migration(migrations.Migration):
    dependencies = [("company", "0001_initial"), ("games", "0002_damaged_and_outdated_games")]

    operations = [
        migrations.AddField(
            model_name="performance",
            name="practice",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.RunPython(mark_outdated, migrations.RunPython.noop),
    ]
