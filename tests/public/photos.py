from io import BytesIO

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

GIF = b"GIF87a\x01\0\x01\0\x80\0\0\0\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x08\x04\0\x01\x04\x04\0;"


def phone_photo(size=(4000, 3000)):
    """Taken with the phone upright, so that it is stored on its side, with where and on what it was taken."""
    exif = Image.Exif()
    exif[Base.Orientation], exif[Base.Make] = 6, "Pinephone"
    exif.get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] = (41.0, 46.0, 12.0)
    Image.new("RGB", size, "gray").save(saved := BytesIO(), "JPEG", exif=exif, comment="Pinephone")
    return saved.getvalue()
