from typing import Any

from django.db import migrations, models


def flag() -> Any:
    return models.BooleanField(db_default=False, default=False)


def count() -> Any:
    return models.SmallIntegerField(db_default=0, default=0)


def mark_outdated(apps: Any, editor: Any) -> None:
    """Performances now say who left and who conceded. Rebuilding them also rates every game
    anew."""
    Game, OutdatedGame = (apps.get_model("games", name) for name in ("Game", "OutdatedGame"))
    alias = editor.connection.alias
    played = Game.objects.using(alias).filter(status="finished", started_at__isnull=False)
    ids = played.filter(kind="thousand", people__gt=1).values_list("id", flat=True)
    OutdatedGame.objects.using(alias).bulk_create(
        [OutdatedGame(game_id=id) for id in ids], batch_size=500, ignore_conflicts=True
    )


class Migration(migrations.Migration):
    dependencies = [("company", "0004_ladders_and_seats"), ("games", "0004_voided_games")]

    operations = [
        migrations.CreateModel(
            name="Rerating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
            ],
            options={"default_permissions": ()},
        ),
        migrations.RemoveIndex("estimate", "estimates_of_player"),
        migrations.RemoveIndex("rating", "ladders_best_first"),
        migrations.AddField("performance", "left", flag()),
        migrations.AddField("performance", "conceded", count()),
        migrations.AddField("estimate", "rivals", models.TextField(db_default="", default="")),
        migrations.AddField("rating", "opponents", count()),
        migrations.AddField("rating", "settled", flag()),
        migrations.AddIndex(
            "estimate",
            models.Index(fields=["player", "ladder", "finished_at"], name="estimates_by_time"),
        ),
        migrations.AddIndex(
            "rating",
            models.Index(
                fields=["ladder", "-settled", "-value", "player"], name="ladders_in_order"
            ),
        ),
        migrations.RunPython(mark_outdated, migrations.RunPython.noop),
    ]
