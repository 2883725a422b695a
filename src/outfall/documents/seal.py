"""A town's seal, made fit to embed."""

from functools import lru_cache
from io import BytesIO

from outfall.documents.pictures import on_paper
from outfall.readers.errors import InputError

_SIDE_PIXELS = 450  # About 400 dots an inch as printed.
_MOST_PIXELS = 50_000_000


@lru_cache(maxsize=8)
def seal_png(upload: bytes) -> bytes:
    """``upload`` as a small upright PNG on white. PDF/A refuses some images as they come, such as a CMYK JPEG."""
    from PIL import Image

    too_large = "The seal's picture is too large. Use one under 7,000 pixels a side."
    try:
        with Image.open(BytesIO(upload), formats=["PNG", "JPEG"]) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            paper = on_paper(opened, _SIDE_PIXELS)
    except Image.DecompressionBombError:
        raise InputError(too_large, field="seal") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError("The seal is not a PNG or JPEG picture, or the file is damaged.", field="seal") from None
    output = BytesIO()
    paper.save(output, "PNG")
    return output.getvalue()


def seal_in(pdf: bytes) -> bytes | None:
    """The seal that a letter was printed with, which is the only picture in its PDF."""
    from pypdf import PdfReader

    return next((picture.data for picture in PdfReader(BytesIO(pdf)).pages[0].images), None)
