"""Add the fields of kinds and of the current sitting. The next migration fills them in."""

import django.db.models.deletion
from django.db import migrations, models

SET_NULL, CASCADE = django.db.models.deletion.SET_NULL, django.db.models.deletion.CASCADE


class Migration(migrations.Migration):
    dependencies = [("table", "0012_drop_sessions")]

    operations = [
        migrations.RenameField("game", "daily", "deals_of"),
        migrations.RenameField("game", "on_the_day", "scored"),
        migrations.AddField(
            "game", "kind", models.CharField(default="solo", max_length=16), preserve_default=False
        ),
        migrations.AddField("game", "hand_limit", models.PositiveSmallIntegerField(null=True)),
        migrations.AlterField("game", "target", models.PositiveSmallIntegerField(null=True)),
        migrations.AlterField("sitting", "first_hand", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("sitting", "stood_in", models.BooleanField(default=False)),
        migrations.AddField("sitting", "opened", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "guest",
            "sitting",
            models.OneToOneField("table.sitting", CASCADE, null=True, related_name="guest"),
        ),
        migrations.AddField(
            "player",
            "current",
            models.ForeignKey("table.sitting", SET_NULL, null=True, related_name="+"),
        ),
    ]
