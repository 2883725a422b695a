"""A stranger's photo is never kept as it came. Only its pixels are, in a new file."""

from io import BytesIO

from django.core.files import File
from PIL import Image

from outfall.documents.pictures import on_paper
from outfall.readers.errors import InputError, quoted

MOST_PHOTOS, MEGABYTES_EACH, SIDE_PIXELS = 3, 20, 1600
MOST_PIXELS = 25_000_000
"""After a JPEG has been scaled as it is read. A small file can unpack to more than a server's memory."""


def cleaned(file: "File[bytes]") -> bytes:
    """An upright JPEG with no location, camera, date or anything else beside the picture."""
    name, saved = quoted(file.name), BytesIO()
    if file.size > MEGABYTES_EACH * 2**20:
        raise InputError(f"{name} is larger than {MEGABYTES_EACH} MB. Choose a smaller photo, or send none.")
    try:
        with Image.open(BytesIO(file.read()), formats=["JPEG", "PNG", "GIF", "WEBP"]) as picture:
            picture.draft(None, (SIDE_PIXELS, SIDE_PIXELS))
            if picture.width * picture.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            on_paper(picture, SIDE_PIXELS).save(saved, "JPEG", quality=85)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(f"{name} has too many pixels. Choose a smaller photo, or send none.") from None
    except Exception:  # Pillow's decoders raise errors of many kinds on damaged input.
        cause = "could not be read as a JPEG, PNG or WebP photo. Send a screenshot of it, or no photo."
        raise InputError(f"{name} {cause}") from None
    return saved.getvalue()
