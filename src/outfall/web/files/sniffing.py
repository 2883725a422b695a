"""What a file is, judged by its bytes and never by its name."""

import warnings
from io import BytesIO

from PIL import Image

from outfall.documents.pictures import on_paper

THUMBNAIL_PIXELS = 640
PLAIN = "application/octet-stream"

# Phones save JPEG files with a second picture inside, which Pillow calls MPO.
_PICTURES = {"JPEG": "image/jpeg", "MPO": "image/jpeg", "PNG": "image/png", "GIF": "image/gif", "WEBP": "image/webp"}

warnings.filterwarnings("error", category=Image.DecompressionBombWarning)


def sniff(data: bytes) -> tuple[str, bytes | None]:
    """The media type and, for a picture, an upright JPEG thumbnail. A broken picture counts as a plain file."""
    if data.startswith(b"%PDF-"):
        return "application/pdf", None
    try:
        with Image.open(BytesIO(data), formats=["JPEG", "PNG", "GIF", "WEBP"]) as picture:
            return _PICTURES[picture.format or ""], _thumbnail(picture)
    except Exception:  # Pillow's decoders raise errors of many kinds on damaged input.
        return PLAIN, None


def _thumbnail(picture: Image.Image) -> bytes:
    saved = BytesIO()
    on_paper(picture, THUMBNAIL_PIXELS).save(saved, "JPEG", quality=82)
    return saved.getvalue()
