import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0009_daily_and_answers"),
    ]

    operations = [
        migrations.CreateModel(
            name="BrowserKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("visited", models.DateField(default=django.utils.timezone.localdate)),
                ("last_clean_up", models.BigIntegerField(db_index=True, default=0)),
                ("spare", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="CleanUp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(unique=True)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="sitting",
            name="a_person_or_a_computer",
        ),
        migrations.AddField(
            model_name="game",
            name="level",
            field=models.CharField(
                blank=True,
                choices=[("beginner", "Beginner"), ("casual", "Casual"), ("expert", "Expert")],
                default="",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="party",
            name="overdue_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddConstraint(
            model_name="sitting",
            constraint=models.CheckConstraint(
                condition=models.Q(("player__isnull", True), ("level", ""), _connector="OR"),
                name="a_player_has_no_level",
            ),
        ),
        migrations.AddField(
            model_name="browserkey",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="keys", to="table.player"
            ),
        ),
    ]
