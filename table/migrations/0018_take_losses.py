"""Keep each grade as it was shown, and let the mistakes that were put right come back once."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F
from django.utils import timezone

SLIP = 0.1
SOME_DAYS = timedelta(days=3)


def take_losses(apps: Apps, schema_editor: object) -> None:
    choices = apps.get_model("table", "Choice").objects
    choices.update(loss=F("gap") - F("error"))
    choices.filter(loss__lt=SLIP).update(loss=0)
    choices.filter(put_right=True).update(due_again=timezone.localdate() + SOME_DAYS)


class Migration(migrations.Migration):
    dependencies = [("table", "0017_add_losses")]

    operations = [migrations.RunPython(take_losses)]
