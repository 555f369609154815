import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0003_kept_seats_and_clocks")]

    operations = [
        migrations.CreateModel(
            name="VoidedGame",
            fields=[
                ("game_id", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={"default_permissions": ()},
        ),
        migrations.AddIndex("game", models.Index(fields=["-created_at"], name="games_newest")),
    ]
