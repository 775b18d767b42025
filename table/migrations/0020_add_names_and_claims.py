from django.db import migrations, models

OFF = ("deal_next_hand", "hide_played_cards", "play_forced_cards")


class Migration(migrations.Migration):
    dependencies = [("table", "0019_drop_gaps")]

    operations = [
        migrations.AddField(
            model_name="hand", name="claimed_at", field=models.PositiveSmallIntegerField(null=True)
        ),
        *(
            migrations.AddField(
                model_name="player", name=setting, field=models.BooleanField(default=False)
            )
            for setting in OFF
        ),
        *(
            migrations.AddField(
                model_name=model,
                name="name",
                field=models.CharField(blank=True, default="", max_length=20),
            )
            for model in ("player", "sitting")
        ),
        migrations.AddField(
            model_name="party", name="short_code", field=models.CharField(max_length=8, null=True)
        ),
    ]
