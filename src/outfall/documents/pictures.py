"""Pictures as they would look on paper."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def on_paper(picture: "Image", side_pixels: int) -> "Image":
    """``picture`` upright, on white, in plain RGB and no larger than ``side_pixels`` either way."""
    from PIL import Image, ImageOps

    picture.draft(None, (2 * side_pixels, 2 * side_pixels))
    upright = ImageOps.exif_transpose(picture)
    if upright.mode.startswith("I"):  # 16-bit gray, which converting would clip to white.
        upright = upright.point(lambda level: level / 257)
    upright = upright.convert("RGBA")
    upright.thumbnail((side_pixels, side_pixels), Image.Resampling.LANCZOS)
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    return paper
