from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def ladder() -> Any:
    return models.CharField(blank=True, db_default="", default="", max_length=20)


def mark_outdated(apps: Any, editor: Any) -> None:
    """A game against bots alone gives a figure more: the level that was beaten."""
    Game, OutdatedGame = (apps.get_model("games", name) for name in ("Game", "OutdatedGame"))
    alias = editor.connection.alias
    alone = Game.objects.using(alias).filter(kind="thousand", status="finished", people=1)
    OutdatedGame.objects.using(alias).bulk_create(
        [OutdatedGame(game_id=id) for id in alone.values_list("id", flat=True)],
        batch_size=500,
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [
        ("company", "0003_digests_and_tickets"),
        ("games", "0003_kept_seats_and_clocks"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField("performance", "ladder", ladder()),
        migrations.AddField("estimate", "ladder", ladder()),
        migrations.AddField("ticket", "seats", models.SmallIntegerField(db_default=0, default=0)),
        # A player was a rating's primary key, so the table is made anew.
        migrations.RenameModel("Rating", "FormerRating"),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("ladder", ladder()),
                ("value", models.IntegerField()),
                ("deviation", models.IntegerField()),
                ("games", models.IntegerField()),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["ladder", "-value", "player"], name="ladders_best_first")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "ladder"), name="one_rating")
                ],
            },
        ),
        migrations.RunSQL(
            "INSERT INTO company_rating (player_id, value, deviation, games)"
            " SELECT player_id, value, deviation, games FROM company_formerrating"
        ),
        migrations.DeleteModel("FormerRating"),
        migrations.RunPython(mark_outdated, migrations.RunPython.noop),
    ]
