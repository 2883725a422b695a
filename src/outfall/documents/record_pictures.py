"""An attached picture, drawn afresh for a record so that nothing but its pixels comes along."""

import re
from contextlib import suppress
from datetime import datetime
from io import BytesIO

from PIL import Image

from outfall.documents.pictures import on_paper

SIDE_PIXELS = 2000  # About 250 dots an inch across a page.
MOST_PIXELS = 89_000_000
_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_EXIF, _TAKEN = 0x8769, 0x9003


class Unusable(Exception):
    """A file cannot be shown in a record. Its text says why, for the page that stands in its place."""


class Picture:
    def __init__(self, content: bytes) -> None:
        try:
            with Image.open(BytesIO(content), formats=["JPEG", "PNG", "GIF", "WEBP"]) as opened:
                if opened.width * opened.height > MOST_PIXELS:
                    raise Image.DecompressionBombError
                self.taken = _taken(opened)
                """By the camera's own clock."""
                paper = on_paper(opened, SIDE_PIXELS)
        except (Image.DecompressionBombError, Image.DecompressionBombWarning):
            raise Unusable(f"The picture has more than {MOST_PIXELS // 10**6} million pixels.") from None
        except Exception:  # Pillow's decoders raise errors of many kinds on damaged input.
            raise Unusable("The picture is damaged and cannot be read.") from None
        saved = BytesIO()
        paper.save(saved, "JPEG", quality=85)
        self.jpeg = saved.getvalue()
        self.width, self.height = paper.size


def is_picture(content: bytes) -> bool:
    """Whether it sets out to be one. It may yet be damaged."""
    return bool(_SIGNATURE.match(content))


def without_metadata(jpeg: bytes) -> bytes:
    """A JPEG less its EXIF, XMP, captions and comments. JFIF, color profiles and Adobe's color marker stay."""
    kept, at = [jpeg[:2]], 2
    while at + 4 <= len(jpeg) and jpeg[at] == 0xFF and (marker := jpeg[at + 1]) != 0xDA:
        end = at + (1 if marker == 0xFF else 2 + int.from_bytes(jpeg[at + 2 : at + 4]))
        if marker in (0xE0, 0xE2, 0xEE) or not 0xE0 <= marker <= 0xFE:
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])


def _taken(picture: Image.Image) -> datetime | None:
    with suppress(Exception):  # A picture is no worse for EXIF that is missing or garbled.
        return datetime.fromisoformat(picture.getexif().get_ifd(_EXIF)[_TAKEN].strip("\0 ").replace(":", "-", 2))
    return None
