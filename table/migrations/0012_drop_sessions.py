"""Django's session table held each key as it is, so it goes."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("table", "0011_take_keys")]

    operations = [
        migrations.RunSQL(
            [
                "DROP TABLE IF EXISTS django_session",
                "DELETE FROM django_migrations WHERE app = 'sessions'",
            ]
        )
    ]
