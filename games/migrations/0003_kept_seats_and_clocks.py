import json
from collections import defaultdict
from contextlib import suppress
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def fill_new_columns(apps: Any, editor: Any) -> None:
    """Copies each game's clock from its first event. Unfinished games' seats are made again."""
    names = ("Game", "LogEntry", "OutdatedGame")
    Game, LogEntry, OutdatedGame = (apps.get_model("games", name) for name in names)
    by_limit = defaultdict(list)
    for game_id, data in LogEntry.objects.filter(seq=1).values_list("game_id", "data").iterator():
        with suppress(ValueError, LookupError, TypeError):  # A relaxed game, or a damaged log.
            by_limit[int(json.loads(data)["move_ms"])].append(game_id)
    for move_ms, ids in by_limit.items():
        for start in range(0, len(ids), 500):
            Game.objects.filter(id__in=ids[start : start + 500]).update(move_ms=move_ms)
    unfinished = Game.objects.filter(finished_at=None).values_list("id", flat=True)
    rows = [OutdatedGame(game_id=id) for id in unfinished]
    OutdatedGame.objects.bulk_create(rows, batch_size=500, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_damaged_and_outdated_games"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="members_only",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="move_ms",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="opensocket",
            name="page",
            field=models.CharField(blank=True, db_default="", max_length=100),
        ),
        migrations.AddField(
            model_name="seat",
            name="away",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="invited",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("invited__isnull", False)),
                fields=["invited"],
                name="kept_seats",
            ),
        ),
        migrations.RunPython(fill_new_columns, migrations.RunPython.noop),
    ]
