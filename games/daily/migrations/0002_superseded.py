from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Superseded",
            fields=[
                ("game_id", models.CharField(max_length=20, primary_key=True, serialize=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
