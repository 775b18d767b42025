from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0006_friends"),
    ]

    operations = [
        migrations.AlterField(
            model_name="choice",
            name="best",
            field=models.CharField(blank=True, max_length=14),
        ),
        migrations.AlterField(
            model_name="game",
            name="target",
            field=models.PositiveSmallIntegerField(
                choices=[(5, "5"), (7, "7"), (10, "10"), (11, "11")], default=5
            ),
        ),
        migrations.AlterField(
            model_name="party",
            name="target",
            field=models.PositiveSmallIntegerField(
                choices=[(5, "5"), (7, "7"), (10, "10"), (11, "11")], default=5
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="target",
            field=models.PositiveSmallIntegerField(
                choices=[(5, "5"), (7, "7"), (10, "10"), (11, "11")], default=5
            ),
        ),
    ]
