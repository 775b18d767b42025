"""Give each friends' table a code that can be read over the phone."""

from django.apps.registry import Apps
from django.db import migrations
from django.utils.crypto import get_random_string

LENGTH, LETTERS = 8, "CFHKMQRWXY34679"


def give_short_codes(apps: Apps, schema_editor: object) -> None:
    parties = apps.get_model("table", "Party").objects
    keys, codes = list(parties.values_list("pk", flat=True)), set[str]()
    while len(codes) < len(keys):
        codes.add(get_random_string(LENGTH, LETTERS))
    for key, code in zip(keys, codes, strict=True):
        parties.filter(pk=key).update(short_code=code)


class Migration(migrations.Migration):
    dependencies = [("table", "0020_add_names_and_claims")]

    operations = [migrations.RunPython(give_short_codes)]
