from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="DamagedGame",
            fields=[
                ("game_id", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("cause", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="OutdatedGame",
            fields=[
                ("game_id", models.CharField(max_length=20, primary_key=True, serialize=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
