from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("table", "0018_take_losses")]

    operations = [
        migrations.RemoveField(model_name="choice", name="gap"),
        migrations.RemoveField(model_name="choice", name="error"),
    ]
