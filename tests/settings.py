"""The real settings over a throwaway home. OUTFALL_DATABASE_URL still chooses the database."""

import atexit
import gc
import os
import shutil
import tempfile
from pathlib import Path

from outfall.web.home import prepare

gc.set_threshold(20_000)
for name in ("OUTFALL_STORAGE_URL", "OUTFALL_SECRET_KEY"):
    os.environ.pop(name, None)
os.environ["OUTFALL_HOME"] = tempfile.mkdtemp(prefix="outfall-tests-")
atexit.register(shutil.rmtree, os.environ["OUTFALL_HOME"], ignore_errors=True)
prepare(Path(os.environ["OUTFALL_HOME"]))

from outfall.web.settings import *  # noqa: E402, F403
from outfall.web.settings import DATABASES, HOME  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Else each test client lists every static file anew.

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, since threads share an in-memory database through one connection and would never contend.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
    DATABASES["default"]["CONN_MAX_AGE"] = None  # Else the live server connects and reads the schema anew.
else:
    DATABASES["default"]["CONN_MAX_AGE"] = 0  # A thread's open connection would keep the database from being dropped.
