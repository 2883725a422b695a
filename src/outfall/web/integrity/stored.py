"""Every path in storage that a town's records refer to."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q

from outfall.web.files.models import StoredFile, storage_path, thumbnail_of
from outfall.web.imports.models import Run, Upload
from outfall.web.integrity.batches import batches_of
from outfall.web.records.models import Record
from outfall.web.towns.models import Town


@dataclass(frozen=True)
class Stored:
    path: str
    sha256: str = ""
    """Blank for a thumbnail and for an upload, whose hashes are not kept."""
    thumbnail_of: str = ""
    """The hash of the picture from which it can be made again."""
    passing: bool = False
    """An upload that waits to be imported. It is no record, and may be deleted at any moment."""


def stored_paths(town: Town) -> Iterator[Stored]:
    """Each path once, sealed files among them."""
    files = StoredFile.objects.filter(town=town)
    for hashes in batches_of(files, "sha256"):
        pictures = set(files.filter(sha256__in=hashes, content_type__startswith="image/").values_list("sha256"))
        for sha256 in hashes:
            yield Stored(path := storage_path(town.slug, sha256), sha256)
            if (sha256,) in pictures:
                yield Stored(thumbnail_of(path), thumbnail_of=sha256)
    for hashes in batches_of(Record.objects.filter(town=town).exclude(sha256__in=files.values("sha256")), "sha256"):
        yield from (Stored(storage_path(town.slug, sha256), sha256) for sha256 in hashes)
    waiting = Q(run=None) | Q(run__state__in=[Run.State.RUNNING, Run.State.FAILED])
    for paths in batches_of(Upload.objects.filter(waiting, town=town), "path"):
        yield from (Stored(path, passing=True) for path in paths)
