from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0007_house_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="confirm_cards",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="play_last_card",
            field=models.BooleanField(default=False),
        ),
    ]
