"""The product's settings, with a throwaway data folder and nothing to collect."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("EUCHRE_")]:
    del os.environ[name]
os.environ["EUCHRE_DATA_DIR"] = folder = tempfile.mkdtemp(prefix="euchre-tests-")
atexit.register(shutil.rmtree, folder, ignore_errors=True)

from euchresite.settings import *  # noqa: E402, F403
from euchresite.settings import DATABASES  # noqa: E402

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": f"{folder}/test.sqlite3"}  # a file, so threads can race
DATABASES["default"]["CONN_MAX_AGE"] = 0
