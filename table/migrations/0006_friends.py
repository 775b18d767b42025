"""Friends' tables and device links. No stored row changes."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0005_drop_what_seats_replace"),
    ]

    operations = [
        migrations.CreateModel(
            name="Guest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.CharField(max_length=1)),
                ("face", models.CharField(max_length=8)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("stood_in", models.BooleanField(default=False)),
                ("said", models.CharField(blank=True, default="", max_length=16)),
                ("said_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Party",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "target",
                    models.PositiveSmallIntegerField(choices=[(5, "5"), (10, "10")], default=5),
                ),
                ("house_rules", models.JSONField(default=list)),
                ("code", models.CharField(max_length=24, unique=True)),
                (
                    "level",
                    models.CharField(
                        choices=[
                            ("beginner", "Beginner"),
                            ("casual", "Casual"),
                            ("expert", "Expert"),
                        ],
                        max_length=8,
                    ),
                ),
                ("hints", models.BooleanField(default=False)),
                ("won_ns", models.PositiveIntegerField(default=0)),
                ("won_ew", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=0)),
                ("ticket", models.CharField(blank=True, max_length=64, null=True, unique=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Transfer",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires", models.DateTimeField()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="sitting",
            name="one_to_a_seat",
        ),
        migrations.RemoveConstraint(
            model_name="sitting",
            name="one_seat_each",
        ),
        migrations.AddField(
            model_name="hand",
            name="absent",
            field=models.CharField(default="", max_length=4),
        ),
        migrations.AddField(
            model_name="hand",
            name="called_by_stand_in",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="hand",
            name="stand_ins",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="player",
            name="face",
            field=models.CharField(blank=True, default="", max_length=8),
        ),
        migrations.AddField(
            model_name="player",
            name="muted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="sitting",
            name="face",
            field=models.CharField(blank=True, default="", max_length=8),
        ),
        migrations.AddField(
            model_name="sitting",
            name="first_hand",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="sitting",
            name="last_hand",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name="sitting",
            index=models.Index(fields=["player", "game"], name="games_of_a_player"),
        ),
        migrations.AddConstraint(
            model_name="sitting",
            constraint=models.UniqueConstraint(
                fields=("game", "seat", "first_hand"), name="one_at_a_time"
            ),
        ),
        migrations.AddField(
            model_name="guest",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="seats", to="table.player"
            ),
        ),
        migrations.AddField(
            model_name="guest",
            name="party",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="guests",
                to="table.party",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="party",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="games",
                to="table.party",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="party",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="table.party",
            ),
        ),
        migrations.AddField(
            model_name="transfer",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="transfers",
                to="table.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="guest",
            constraint=models.UniqueConstraint(
                fields=("party", "seat"), name="one_guest_to_a_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="guest",
            constraint=models.UniqueConstraint(
                fields=("party", "player"), name="one_seat_to_a_guest"
            ),
        ),
        migrations.AddConstraint(
            model_name="guest",
            constraint=models.UniqueConstraint(fields=("party", "face"), name="no_two_alike"),
        ),
    ]
