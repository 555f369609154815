import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="WinnableDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seed", models.CharField(max_length=64, unique=True)),
                ("line", models.TextField()),
                ("day", models.DateField(null=True, unique=True)),
                ("game_id", models.CharField(max_length=20, null=True, unique=True)),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("day__isnull", True), ("game_id__isnull", True)),
                        fields=["id"],
                        name="daily_unused_deals",
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("day__isnull", True), ("game_id__isnull", True), _connector="OR"
                        ),
                        name="daily_deal_used_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("day", models.DateField()),
                ("started_at", models.DateTimeField()),
                ("cards", models.SmallIntegerField(null=True)),
                ("moves", models.IntegerField(null=True)),
                ("mark", models.BigIntegerField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["day", "mark"], name="daily_leaderboard"),
                    models.Index(fields=["player", "day"], name="daily_of_player"),
                ],
            },
        ),
    ]
