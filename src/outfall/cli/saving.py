"""Writing a PDF without losing what is there."""

import os
from pathlib import Path
from uuid import uuid4

from outfall.readers.errors import InputError


def check_target(path: Path) -> None:
    """Only an earlier PDF may be replaced, so that a slip such as ``--pdf plan.yaml`` destroys no input."""
    try:
        if path.exists() and not path.is_file():
            raise _refusal(path, "This is a folder or a device. Give a file's name, such as review.pdf.")
        if not path.parent.is_dir():
            raise _refusal(path, "Its folder does not exist.")
        if path.exists():
            with path.open("r+b") as file:
                if file.read(5) not in (b"", b"%PDF-"):
                    raise _refusal(
                        path, "This file exists and is not a PDF, so it is left as it is. Give another name."
                    )
    except OSError as error:
        raise _unwritable(path, error) from None


def save_pdf(path: Path, pdf: bytes) -> None:
    """An earlier file gives way only to a whole new one. ``path`` has passed :func:`check_target`."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        try:
            draft.write_bytes(pdf)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> InputError:
    advice = " Close it if it is open in another program." * isinstance(error, PermissionError)
    return _refusal(path, f"This cannot be written: {(error.strerror or 'the system refused').lower()}.{advice}")


def _refusal(path: Path, cause: str) -> InputError:
    return InputError(cause, field=f"--pdf {path}")
