"""Keeping sealed files out of sight. The actions that seal and unseal are in ``records.sealing``."""

from collections.abc import Iterable

from outfall.web.files.models import Sealing, StoredFile
from outfall.web.towns.models import LogEntry, Town


def index_sealings(town: Town) -> None:
    """Point every row at the sealing that closes its bytes, if one does. The caller holds the town's lock."""
    rows = StoredFile._base_manager.filter(town=town)  # The usual manager refuses every change.
    rows.exclude(sealing=None).update(sealing=None)
    for sha256, sealing in Sealing.in_force(town.pk).items():
        rows.filter(sha256=sha256).update(sealing=sealing)


def hide_names(town: Town, entries: Iterable[LogEntry]) -> None:
    """Take sealed files' names out of log entries that are about to be shown. What was hashed stays as it is."""
    sealed = StoredFile.objects.filter(town=town).exclude(sealing=None).values_list("sha256", "name")
    for sha256, name in sorted(sealed, key=lambda row: -len(row[1])):
        for entry in entries:
            if sha256.encode() in bytes(entry.body) and not entry.action.startswith("matter."):
                before, found, after = entry.summary.rpartition(name)
                entry.summary = f"{before}[sealed]{after}" if found else after
