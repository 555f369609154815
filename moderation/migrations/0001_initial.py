import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import clubcore.ids
from clubcore.append_only import append_only


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Case",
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
                ("game_id", models.CharField(db_index=True, max_length=20)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("dismissed", "Dismissed"),
                            ("upheld", "Upheld"),
                            ("appealed", "Appealed"),
                            ("confirmed", "Confirmed"),
                            ("overturned", "Overturned"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("opened_at", models.DateTimeField(db_index=True)),
                ("due_at", models.DateTimeField(null=True)),
                ("taken_at", models.DateTimeField(null=True)),
                ("accused_is_erased", models.BooleanField(default=False)),
                (
                    "accused",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cases",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("recused", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
                (
                    "taken_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "permissions": [
                    ("decide_case", "Can decide cases and appeals"),
                    ("oversee_case", "Gets overdue cases, lifts sanctions and exports cases"),
                    ("reveal_reporter", "Can see who complained"),
                    ("appoint_moderator", "Can appoint and dismiss moderators"),
                ],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "step",
                    models.CharField(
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
                        ],
                        max_length=12,
                    ),
                ),
                ("facts", models.JSONField(default=dict)),
                (
                    "moderator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "case",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="trail",
                        to="moderation.case",
                    ),
                ),
            ],
            options={
                "db_table": "moderation_audit",
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Appeal",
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
                ("text", models.TextField(blank=True)),
                ("filed_at", models.DateTimeField(db_index=True)),
                ("due_at", models.DateTimeField()),
                ("alarm_at", models.DateTimeField(db_index=True, null=True)),
                ("overdue", models.BooleanField(default=False)),
                ("answer", models.TextField(blank=True)),
                ("answered_at", models.DateTimeField(null=True)),
                (
                    "moderator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "case",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appeal",
                        to="moderation.case",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Complaint",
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
                ("text", models.TextField(blank=True)),
                ("filed_at", models.DateTimeField(db_index=True)),
                ("due_at", models.DateTimeField()),
                ("alarm_at", models.DateTimeField(db_index=True, null=True)),
                ("overdue", models.BooleanField(default=False)),
                ("answer", models.TextField(blank=True)),
                ("answered_at", models.DateTimeField(null=True)),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("rudeness", "Rudeness"),
                            ("mockery", "Mockery"),
                            ("stalling", "Stalling"),
                            ("cheating", "Cheating"),
                            ("name", "Name"),
                            ("other", "Other"),
                        ],
                        max_length=10,
                    ),
                ),
                ("afterword_id", models.CharField(blank=True, max_length=20)),
                ("evidence", models.JSONField()),
                ("fingerprint", models.CharField(max_length=64)),
                ("reporter_is_erased", models.BooleanField(default=False)),
                (
                    "case",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="complaints",
                        to="moderation.case",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["filed_at"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Verdict",
            fields=[
                (
                    "case",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="verdict",
                        serialize=False,
                        to="moderation.case",
                    ),
                ),
                ("at", models.DateTimeField()),
                ("explanation", models.TextField(blank=True)),
                ("points", models.IntegerField(default=0)),
                ("hidden_afterwords", models.JSONField(default=list)),
                ("ledger_keys", models.JSONField(default=list)),
                ("former_name", models.CharField(blank=True, max_length=30)),
                ("reset_name", models.BooleanField(default=False)),
                ("seats_to_free", models.BooleanField(default=False)),
                (
                    "moderator",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sanctions",
                    models.ManyToManyField(related_name="verdicts", to="accounts.sanction"),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at", "id"], name="queue"
            ),
        ),
        migrations.AddConstraint(
            model_name="case",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "open")),
                fields=("game_id", "accused"),
                name="one_open_case",
            ),
        ),
        migrations.AddConstraint(
            model_name="case",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("due_at__isnull", False), ("status__in", ["open", "appealed"])),
                    models.Q(
                        models.Q(("status__in", ["open", "appealed"]), _negated=True),
                        ("due_at__isnull", True),
                    ),
                    _connector="OR",
                ),
                name="waiting_cases_are_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="appeal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("answered_at__isnull", True), ("moderator__isnull", True)),
                    models.Q(("answered_at__isnull", False), ("moderator__isnull", False)),
                    _connector="OR",
                ),
                name="appeals_are_answered_by_a_person",
            ),
        ),
        migrations.AddConstraint(
            model_name="complaint",
            constraint=models.UniqueConstraint(
                fields=("reporter", "fingerprint"), name="complaints_once"
            ),
        ),
        migrations.AddIndex(
            model_name="verdict",
            index=models.Index(
                condition=models.Q(("seats_to_free", True)), fields=["at"], name="evictions"
            ),
        ),
        append_only("moderation_audit"),
    ]
