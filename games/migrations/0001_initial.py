import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

from clubcore.append_only import append_only


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("kind", models.CharField(max_length=20)),
                ("pace", models.CharField(max_length=8)),
                ("status", models.CharField(max_length=8)),
                ("private", models.BooleanField()),
                ("practice", models.BooleanField()),
                ("house_rules", models.JSONField()),
                ("min_authority", models.IntegerField(null=True)),
                ("people", models.SmallIntegerField()),
                ("result", models.JSONField(null=True)),
                ("created_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("seq", models.IntegerField()),
                ("due", models.BigIntegerField(null=True)),
                ("turns", models.JSONField()),
            ],
            options={
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game_id",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game_id", models.CharField(max_length=20)),
                ("seq", models.IntegerField()),
                ("schema", models.SmallIntegerField()),
                ("type", models.CharField(max_length=40)),
                ("seat", models.SmallIntegerField(null=True)),
                ("at", models.BigIntegerField()),
                ("data", models.TextField()),
                ("move", models.CharField(max_length=40, null=True)),
                ("mover", models.CharField(max_length=6, null=True)),
                ("receipt", models.BigIntegerField(null=True)),
            ],
            options={
                "db_table": "games_event",
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="OpenSocket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("process_id", models.CharField(db_index=True, max_length=20)),
                ("game_id", models.CharField(db_index=True, max_length=20)),
            ],
        ),
        migrations.CreateModel(
            name="Process",
            fields=[
                ("id", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("beat", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.SmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=8)),
                ("finished_at", models.DateTimeField(null=True)),
                ("moves", models.IntegerField(default=0)),
                ("left", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["number"],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Uptime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("beat", models.BigIntegerField()),
                ("up_since", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=7,
                    ),
                ),
                ("progress", models.FloatField(default=0)),
                ("notes", models.JSONField(default=list)),
                ("findings", models.JSONField(default=dict)),
                ("touched_at", models.DateTimeField()),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("due__isnull", False)), fields=["due"], name="games_due"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "private", "-created_at"], name="games_listed"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["finished_at"], name="games_finished"),
        ),
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(
                condition=models.Q(("receipt__isnull", False)),
                fields=["game_id", "receipt"],
                name="receipts",
            ),
        ),
        migrations.AddField(
            model_name="opensocket",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "finished_at"], name="seats_of_player"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="seat_numbers"),
        ),
        append_only("games_event"),
    ]
