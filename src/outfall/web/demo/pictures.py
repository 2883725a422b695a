"""Drawings that stand in for an inspector's photos."""

import io
import random
from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageFont

SIZE = (800, 600)


@cache
def _street() -> Image.Image:
    chance = random.Random(0)
    image = Image.frombytes("L", SIZE, chance.randbytes(SIZE[0] * SIZE[1])).point(lambda shade: 65 + shade // 5)
    image = image.filter(ImageFilter.GaussianBlur(0.7)).convert("RGB")
    ImageDraw.Draw(image).rectangle((0, 0, SIZE[0], 130), "#5f7f45")
    ImageDraw.Draw(image).rectangle((0, 130, SIZE[0], 195), "#b9b6ad")
    return image


def catch_basin(color: str) -> bytes:
    """A curb, a grate, and a stream of ``color`` running into it, as a JPEG."""
    chance, image = random.Random(color), _street().copy()
    draw = ImageDraw.Draw(image)
    stream = Image.new("L", SIZE)
    for x in range(-40, 520, 14):
        middle, half = 330 - x // 9 + chance.randint(-12, 12), 30 + x // 11
        ImageDraw.Draw(stream).ellipse((x - half, middle - half, x + half, middle + half), 215)
    image.paste(color, mask=stream.filter(ImageFilter.GaussianBlur(5)))
    draw.rounded_rectangle((470, 200, 730, 390), 8, "#4a3b32", "#2c2420", 5)
    for column in range(7):
        for top in (218, 302):
            draw.rounded_rectangle((490 + column * 33, top, 510 + column * 33, top + 70), 5, "#0e0e0e")
    draw.rectangle((0, 545, SIZE[0], 600), "#1f2926")
    draw.text((20, 558), "A drawing, made up for the demo", "#ffffff", ImageFont.load_default(26))
    file = io.BytesIO()
    image.save(file, "JPEG", quality=80)
    return file.getvalue()
