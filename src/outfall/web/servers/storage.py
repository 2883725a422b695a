"""Where files are kept, whether that is the data folder or a bucket."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from django.conf import settings
from django.core.files.storage import FileSystemStorage, default_storage

from outfall.readers.errors import InputError

VARIABLE = "OUTFALL_STORAGE_URL"
# Secrets often hold a / or a +, and are pasted as they are.
_URL = re.compile(
    r"(?P<scheme>https?)://(?P<key>[!-9;-~]+):(?P<secret>[!-~]+)"
    r"@(?P<host>[a-z0-9]+(-+[a-z0-9]+|\.[a-z0-9]+)*|\[[0-9a-f:]+\])(?P<port>:\d{1,5})?"
    r"/(?P<bucket>[\w.-]+)(?P<folder>(/\w[\w.-]*)*)/?(\?region=(?P<region>[a-z0-9]+(-[a-z0-9]+)*))?",
    re.ASCII | re.IGNORECASE,
)


class StorageFault(OSError):
    """The bucket cannot be used just now. ``strerror`` says why, and holds no key."""


def bucket_settings(url: str) -> dict[str, object] | None:
    """Django's settings for the storage at ``url``, if one is given."""
    if not url.strip():
        return None
    parts = _URL.fullmatch(url.strip())
    if not parts or int((parts["port"] or ":0")[1:]) > 65535:
        # The address holds a secret, so the message does not repeat it.
        raise InputError("Write it like https://ACCESS_KEY:SECRET_KEY@HOST/BUCKET?region=REGION.", field=VARIABLE)
    if not (find_spec("storages") and find_spec("boto3")):
        raise InputError("S3-style storage needs its driver: install outfall[s3].", field=VARIABLE)
    options = {
        "endpoint_url": f"{parts['scheme']}://{parts['host']}{parts['port'] or ''}".lower(),
        "access_key": unquote(parts["key"]),
        "secret_key": unquote(parts["secret"]),
        "bucket_name": parts["bucket"],
        "location": parts["folder"].strip("/"),
        "region_name": parts["region"] or "us-east-1",
    }
    return {"BACKEND": "outfall.web.servers.bucket.Bucket", "OPTIONS": options}


def is_local() -> bool:
    return isinstance(default_storage, FileSystemStorage)


def whereabouts() -> str:
    if is_local():
        return str(settings.MEDIA_ROOT)
    return "{endpoint_url}/{bucket_name}/{location}".format_map(vars(default_storage._wrapped))  # type: ignore[attr-defined]


def check() -> None:
    """Raises an ``OSError`` if files cannot be kept."""
    folder = Path(settings.MEDIA_ROOT)
    if not is_local():
        default_storage.check()  # type: ignore[attr-defined]
    elif not os.access(folder if folder.exists() else folder.parent, os.W_OK):
        raise StorageFault(errno.EACCES, f"Outfall may not write in {folder}")


@contextmanager
def at_start() -> Iterator[None]:
    """Words a fault of the bucket for whoever set the variable."""
    try:
        yield
    except StorageFault as fault:
        raise InputError(f"{fault.strerror}.", field=VARIABLE) from None


@contextmanager
def on_disk(name: str) -> Iterator[Path]:
    """A stored file, for a reader that needs a path."""
    if is_local():
        yield Path(default_storage.path(name))
        return
    with TemporaryDirectory(prefix="outfall-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "upload")
        with default_storage.open(name) as stored, path.open("wb") as copy:
            copyfileobj(stored, copy)
        yield path
