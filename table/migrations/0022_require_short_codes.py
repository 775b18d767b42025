from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("table", "0021_give_short_codes")]

    operations = [
        migrations.AlterField(
            model_name="party", name="short_code", field=models.CharField(max_length=8, unique=True)
        ),
    ]
