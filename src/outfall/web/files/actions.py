import re
from hashlib import sha256

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import printable
from outfall.web.files.models import Sealing, StoredFile
from outfall.web.files.sniffing import sniff
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role

MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


def store(actor: Actor, content: "File[bytes] | bytes", name: str = "") -> StoredFile:
    """Keep a file. Storing the same bytes under the same name again gives the same row."""
    actor.require(Role.INSPECTOR)
    if not isinstance(content, bytes):
        name = name or content.name or ""
        content.seek(0)
        content = bytes(content.read(MAX_BYTES + 1))
    name = _plain_name(name)
    if not content:
        raise InputError(f"{quoted(name)} is empty. Check that it opens on your device, then choose it again.")
    if len(content) > MAX_BYTES:
        raise InputError(f"{quoted(name)} is larger than {MAX_MEGABYTES} MB. Split it, or save it at a lower quality.")
    # Reading a photo is slow, so it is done before the town is locked.
    content_type, thumbnail = sniff(content)
    file = StoredFile(
        town=actor.town, sha256=sha256(content).hexdigest(), size=len(content), name=name, content_type=content_type
    )
    return _keep(actor.once(""), file, content, thumbnail)


@action(Role.INSPECTOR)
def _keep(actor: Actor, file: StoredFile, content: bytes, thumbnail: bytes | None) -> StoredFile:
    if file.sha256 in Sealing.in_force(actor.town.pk):
        raise InputError("An administrator has sealed this file, so it cannot be attached until it is unsealed.")
    write(file.path, content)
    if thumbnail:
        write(file.thumbnail_path, thumbnail)
    if known := StoredFile.objects.visible_to(actor).filter(sha256=file.sha256, name=file.name).first():
        return known
    file.save()
    log(actor, "file.stored", f"Stored the file {file.name}.", file, {"sha256": file.sha256, "size": file.size})
    return file


def write(path: str, content: bytes) -> None:
    """Put bytes of any length into storage, at a path that is named for their hash."""
    try:
        if default_storage.exists(path):
            if default_storage.size(path) == len(content):
                return
            default_storage.delete(path)  # Left by a write that was cut short.
        default_storage.save(path, ContentFile(content))
    except OSError as error:
        raise InputError(f"The server could not keep the file ({error.strerror}). Tell whoever runs it.") from error


def _plain_name(name: str) -> str:
    """The last part of a path, on one line, cut short with its ending kept."""
    name = printable(" ".join(re.split(r"[/\\]", name)[-1].split())).strip(". ") or "file"
    return name if len(name) <= 200 else f"{name[:180]}…{name[-19:]}"
