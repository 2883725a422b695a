"""A town's seal, made fit to embed."""

from functools import lru_cache
from io import BytesIO

from outfall.readers.errors import InputError

_SIDE_PIXELS = 450  # About 400 dots an inch as printed.
_MOST_PIXELS = 50_000_000


@lru_cache(maxsize=8)
def seal_png(upload: bytes) -> bytes:
    """``upload`` as a small upright PNG on white. PDF/A refuses some images as they come, such as a CMYK JPEG."""
    from PIL import Image, ImageOps

    too_large = "The seal's picture is too large. Use one under 7,000 pixels a side."
    try:
        with Image.open(BytesIO(upload), formats=["PNG", "JPEG"]) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # 16-bit gray, which converting would clip to white.
                picture = picture.point(lambda level: level / 257)
            picture = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(too_large, field="seal") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError("The seal is not a PNG or JPEG picture, or the file is damaged.", field="seal") from None
    picture.thumbnail((_SIDE_PIXELS, _SIDE_PIXELS), Image.Resampling.LANCZOS)
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    output = BytesIO()
    paper.save(output, "PNG")
    return output.getvalue()
