"""The first of three steps: PostgreSQL may refuse to change data and tables in one transaction."""

from django.db import migrations, models
from django.db.models import Q


def key() -> models.BigAutoField:  # type: ignore[type-arg]
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


LEVELS = [("beginner", "Beginner"), ("casual", "Casual"), ("expert", "Expert")]


class Migration(migrations.Migration):
    dependencies = [("table", "0002_tickets")]

    operations = [
        migrations.AddField("game", "finished", models.BooleanField(default=False)),
        migrations.AddField("game", "version", models.PositiveIntegerField(default=0)),
        migrations.AddField("game", "house_rules", models.JSONField(default=list)),
        migrations.AddField("player", "house_rules", models.JSONField(default=list)),
        migrations.AddField(
            "player",
            "game",
            models.ForeignKey("table.game", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.CreateModel(
            "Sitting",
            fields=[
                ("id", key()),
                ("seat", models.CharField(max_length=1)),
                ("level", models.CharField(max_length=8, default="", blank=True, choices=LEVELS)),
                (
                    "game",
                    models.ForeignKey(
                        "table.game", models.CASCADE, related_name="sittings", db_index=False
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        "table.player",
                        models.PROTECT,
                        null=True,
                        related_name="sittings",
                        db_index=False,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=["game", "seat"], name="one_to_a_seat"),
                    models.UniqueConstraint(fields=["player", "game"], name="one_seat_each"),
                    models.CheckConstraint(
                        condition=Q(player__isnull=False, level="")
                        | Q(~Q(level=""), player__isnull=True),
                        name="a_person_or_a_computer",
                    ),
                ]
            },
        ),
        migrations.CreateModel(
            "Review",
            fields=[
                ("id", key()),
                ("hinted", models.JSONField(default=list)),
                ("readings", models.JSONField(default=list)),
                ("coach_version", models.PositiveSmallIntegerField(null=True)),
                (
                    "hand",
                    models.ForeignKey(
                        "table.hand", models.CASCADE, related_name="reviews", db_index=False
                    ),
                ),
                (
                    "sitting",
                    models.ForeignKey("table.sitting", models.CASCADE, related_name="reviews"),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=["hand", "sitting"], name="one_review_each")
                ]
            },
        ),
        migrations.AddField(
            "choice",
            "review",
            models.ForeignKey(
                "table.review", models.CASCADE, null=True, related_name="choices", db_index=False
            ),
        ),
    ]
