from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("table", "0016_drop_what_kinds_replace")]

    operations = [
        migrations.AddField(
            model_name="choice",
            name="loss",
            field=models.FloatField(default=0),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="choice", name="due_again", field=models.DateField(null=True)
        ),
    ]
