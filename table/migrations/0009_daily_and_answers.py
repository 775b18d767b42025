import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0008_comforts"),
    ]

    operations = [
        migrations.AddField(
            model_name="choice",
            name="principle",
            field=models.CharField(blank=True, max_length=40, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="daily",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="on_the_day",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="hand",
            name="par",
            field=models.SmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="daily",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="table.game",
            ),
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("topic", models.CharField(max_length=24)),
                ("question", models.BigIntegerField()),
                ("chosen", models.CharField(max_length=16)),
                ("run", models.PositiveIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="table.player",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "topic", "question"), name="one_answer_each"
                    )
                ],
            },
        ),
    ]
