import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("table", "0015_update_reviews")]

    operations = [
        migrations.RemoveField("player", "game"),
        migrations.RemoveField("player", "daily"),
        migrations.RemoveField("player", "party"),
        migrations.RemoveField("party", "version"),
        migrations.RemoveField("guest", "stood_in"),
        migrations.AlterField(
            "guest",
            "sitting",
            models.OneToOneField(
                "table.sitting", django.db.models.deletion.CASCADE, related_name="guest"
            ),
        ),
        migrations.AlterField("choice", "best", models.CharField(max_length=14)),
        migrations.AlterField(
            "choice", "principle", models.CharField(blank=True, default="", max_length=40)
        ),
        migrations.AddConstraint(
            "game",
            models.CheckConstraint(
                condition=models.Q(hand_limit=None, target__isnull=False)
                | models.Q(hand_limit__isnull=False, target=None),
                name="a_game_has_one_end",
            ),
        ),
    ]
