"""Storage in a folder, where a file is either whole and on the disk or not there at all."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from django.core.files import File
from django.core.files.storage import FileSystemStorage

PARTIAL = ".partial"
"""The folder in which a file lies while it is written."""
_ABANDONED_SECONDS = 3600


class DurableStorage(FileSystemStorage):
    def _save(self, name: str, content: "File[bytes]") -> str:
        target, partial = Path(self.path(name)), Path(self.path(PARTIAL))
        _make(partial)
        _sweep(partial)
        handle, draft = tempfile.mkstemp(dir=partial)
        try:
            with os.fdopen(handle, "wb") as file:
                file.writelines(content.chunks())
                file.flush()
                os.fsync(handle)
            _make(target.parent)
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
        flush_folder(target.parent)
        return name


def _make(folder: Path) -> None:
    if not folder.is_dir():
        _make(folder.parent)
        folder.mkdir(0o700, exist_ok=True)
        flush_folder(folder.parent)


def flush_folder(folder: Path) -> None:
    """A new name survives a power cut only once its folder is written out. Windows cannot open a folder to do so."""
    if os.name != "nt":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _sweep(partial: Path) -> None:
    """Removes what a server left that was killed as it wrote."""
    for draft in partial.iterdir():
        with suppress(FileNotFoundError):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                draft.unlink()
