import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import clubcore.bytewise
import clubcore.ids


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="Играем вместе", max_length=60)),
                ("greeting", models.CharField(blank=True, max_length=300)),
                ("announcement", models.TextField(blank=True)),
                ("announced_at", models.DateTimeField(blank=True, null=True)),
                ("contact", models.CharField(blank=True, max_length=200)),
                ("language", models.CharField(default="en", max_length=2)),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("house_rules", models.JSONField(default=dict)),
                (
                    "admission",
                    models.CharField(
                        choices=[("open", "Open"), ("members", "Members"), ("invited", "Invited")],
                        default="open",
                        max_length=8,
                    ),
                ),
            ],
            options={
                "default_permissions": ("view", "change"),
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "key",
                    models.CharField(
                        default=clubcore.ids.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("uses_left", models.IntegerField()),
                ("expires_at", models.DateTimeField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Push",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("attempts", models.IntegerField(default=0)),
                ("subscription_id", models.CharField(max_length=20)),
                ("notice_id", models.CharField(max_length=20)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PushSubscription",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=clubcore.ids.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("endpoint", models.CharField(max_length=2000, unique=True)),
                ("p256dh", models.CharField(max_length=100)),
                ("auth", models.CharField(max_length=30)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="letter",
            name="unsubscribe",
            field=models.TextField(blank=True, db_default=""),
        ),
        migrations.AddField(
            model_name="player",
            name="challenges_from",
            field=models.CharField(
                choices=[("everyone", "Everyone"), ("friends", "Friends"), ("nobody", "Nobody")],
                db_default="everyone",
                default="everyone",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="show_online",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="player",
            name="talk",
            field=models.CharField(
                choices=[("all", "All"), ("phrases", "Phrases"), ("none", "None")],
                db_default="all",
                default="all",
                max_length=8,
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                clubcore.bytewise.Bytewise("name_key"),
                condition=models.Q(("deleted_at", None), ("guest", False)),
                name="members_by_name",
            ),
        ),
        migrations.AddField(
            model_name="pushsubscription",
            name="token",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="accounts.token",
            ),
        ),
    ]
