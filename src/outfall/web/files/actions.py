import re
from hashlib import sha256

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import printable
from outfall.web.files.models import Sealing, StoredFile
from outfall.web.files.sniffing import sniff
from outfall.web.integrity.room import why_no_room
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role

MAX_MEGABYTES = 250
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


def store(actor: Actor, content: "File[bytes] | bytes", name: str = "") -> StoredFile:
    """Keep a file. Storing the same bytes under the same name again gives the same row."""
    actor.require(Role.INSPECTOR)
    content = ContentFile(content) if isinstance(content, bytes) else content
    name = _plain_name(name or content.name or "")
    if not content.size:
        raise InputError(f"{quoted(name)} is empty. Check that it opens on your device, then choose it again.")
    if content.size > MAX_BYTES:
        raise InputError(f"{quoted(name)} is larger than {MAX_MEGABYTES} MB. Split it, or save it at a lower quality.")
    # Reading a photo is slow, so it is done before the town is locked.
    content_type, thumbnail = sniff(content)
    file = StoredFile(town=actor.town, sha256=hash_of(content), size=content.size, name=name, content_type=content_type)
    return _keep(actor.once(""), file, content, thumbnail)


def hash_of(content: "File[bytes]") -> str:
    found = sha256()
    for chunk in content.chunks():
        found.update(chunk)
    return found.hexdigest()


def stored_hash(path: str) -> str:
    with default_storage.open(path) as stored:
        return hash_of(stored)


@action(Role.INSPECTOR)
def _keep(actor: Actor, file: StoredFile, content: "File[bytes]", thumbnail: bytes | None) -> StoredFile:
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


def write(path: str, content: "File[bytes] | bytes") -> None:
    """Put bytes of any length into storage, at a path that is named for their hash."""
    # As a plain File, an upload is copied piece by piece. Storage would move it, and its caller may read it again.
    content = ContentFile(content) if isinstance(content, bytes) else File(content)
    try:
        if default_storage.exists(path):
            if stored_hash(path) == hash_of(content):
                return
            default_storage.delete(path)  # It was damaged, and these bytes mend it.
        default_storage.save(path, content)
    except OSError as error:
        if why_no_room(error):  # It is no fault of the file's, so a phone or a program should send it again.
            raise
        raise InputError(f"The server could not keep the file ({error.strerror}). Tell whoever runs it.") from error


def _plain_name(name: str) -> str:
    """The last part of a path, on one line, cut short with its ending kept."""
    name = printable(" ".join(re.split(r"[/\\]", name)[-1].split())).strip(". ") or "file"
    return name if len(name) <= 200 else f"{name[:180]}…{name[-19:]}"
