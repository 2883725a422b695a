"""What a server checks and writes down before it takes requests."""

import logging
import os
import platform
from importlib.metadata import version

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection

from outfall.web.files.models import StoredFile
from outfall.web.portal.codes import lookup_for
from outfall.web.portal.models import Link
from outfall.web.servers import peers, storage

logger = logging.getLogger(__name__)


def take_stock() -> list[str]:
    """Gives the warnings that whoever starts the server should see."""
    peers.show_key()
    warnings = []
    if (link := Link.objects.last()) and link.lookup != lookup_for(link.code):
        warnings.append(
            "The links in letters were made with another secret key, and will not open here. "
            "Set OUTFALL_SECRET_KEY to that key, unless it was replaced on purpose."
        )
    with storage.at_start():
        if not storage.is_local() and default_storage.is_public():  # type: ignore[attr-defined]
            warnings.append(
                f"Anyone can read the files at {storage.whereabouts()} with no key. Make the bucket private."
            )
        newest = StoredFile.objects.select_related("town").order_by("pk").last()
        if newest and not default_storage.exists(newest.path):
            warnings.append(
                f"The newest file in the records is not at {storage.whereabouts()}. Servers that share a database "
                f"need the same {storage.VARIABLE}, and setting it moves no files."
            )
    database = connection.settings_dict
    variables = sorted(name for name, value in os.environ.items() if name.startswith("OUTFALL_") and value)
    facts = [
        f"Outfall {version('outfall')} is starting as process {os.getpid()}.",
        f"Python {platform.python_version()} and Django {version('django')}, on {platform.platform()}.",
        f"Database: {connection.display_name} {'.'.join(map(str, connection.get_database_version()))}, "
        + " on ".join(filter(None, [str(database["NAME"]), database["HOST"]])),
        f"Data folder: {settings.HOME}",
        f"Files: {storage.whereabouts()}",
        f"Variables set: {', '.join(variables) or 'none'}",
    ]
    for fact in facts:
        logger.info("%s", fact)
    for warning in warnings:
        logger.warning("%s", warning)
    return warnings
