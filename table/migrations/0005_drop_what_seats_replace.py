from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("table", "0004_take_seats")]

    operations = [
        migrations.RemoveConstraint("choice", "graded_once"),
        migrations.AlterModelOptions("choice", {"ordering": ["review_id", "step"]}),
        migrations.RemoveField("choice", "hand"),
        migrations.AlterField(
            "choice",
            "review",
            models.ForeignKey(
                "table.review", models.CASCADE, related_name="choices", db_index=False
            ),
        ),
        migrations.AddConstraint(
            "choice", models.UniqueConstraint(fields=["review", "step"], name="one_grade_each")
        ),
        migrations.RemoveField("hand", "hinted"),
        migrations.RemoveField("hand", "readings"),
        migrations.RemoveField("game", "player"),
        migrations.RemoveField("game", "level"),
        migrations.RemoveField("game", "stick_the_dealer"),
        migrations.RemoveField("player", "hand"),
        migrations.RemoveField("player", "stick_the_dealer"),
    ]
