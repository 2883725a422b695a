"""Made-up attachments, sound and unsound, and a PDF read back in every way that could show something."""

from io import BytesIO

from django.core.files.storage import default_storage
from PIL import Image, ImageDraw
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NameObject, NumberObject, StreamObject
from pypdf.generic import TextStringObject as Text


def thing(value):
    """A PDF object from Python's own. Text that starts with a slash is a name."""
    if type(value) is dict:
        return DictionaryObject({NameObject(f"/{key}"): thing(one) for key, one in value.items()})
    if type(value) is list:
        return ArrayObject(map(thing, value))
    if type(value) is str:
        return NameObject(value) if value.startswith("/") else Text(value)
    return NumberObject(value) if type(value) is int else value


FONTS = {"Font": {"F": {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"}}}


def stream(pdf, data, **keys):
    made = StreamObject()
    made.set_data(data)
    made.update(thing(keys))
    return pdf._add_object(made if "Filter" in keys else made.flate_encode())


def writer(*texts, size=(612, 792)):
    """A framed page for each text, which stands at its top left."""
    pdf = PdfWriter()
    for text in texts:
        page = pdf.add_blank_page(*size)
        drawing = f"1 1 {size[0] - 2} {size[1] - 2} re S BT /F 14 Tf 10 {size[1] - 24} Td ({text}) Tj ET"
        page.update(thing({"Resources": FONTS, "Contents": stream(pdf, drawing.encode())}))
    return pdf


def saved(pdf):
    output = BytesIO()
    pdf.write(output)
    return output.getvalue()


def paper(*texts, password=None, **options):
    pdf = writer(*texts, **options)
    if password is not None:
        pdf.encrypt(password, "owner's password", algorithm="AES-256")
    return saved(pdf)


def photo(color="teal", artist="", orientation=1):
    """Wider than tall as stored, with a white square at its top left."""
    exif, output = Image.Exif(), BytesIO()
    exif[0x0112], exif[0x013B] = orientation, artist
    exif.get_ifd(0x8769)[0x9003] = "2026:03:01 16:45:00"
    picture = Image.new("RGB", (400, 200), color)
    ImageDraw.Draw(picture).rectangle((0, 0, 50, 50), "white")
    picture.save(output, "JPEG", exif=exif, comment=artist)
    return output.getvalue()


class Read:
    def __init__(self, source):
        if not isinstance(source, bytes):
            with default_storage.open(source.path) as file:
                source = file.read()
        self.content, self.pdf = source, PdfReader(BytesIO(source), strict=True)
        self.pages = [" ".join(page.extract_text().split()) for page in self.pdf.pages]
        self.text = " ".join(self.pages)

    @property
    def bookmarks(self):
        """Each one's page, counted from 1."""
        marks = [one for level in self.pdf.outline for one in (level if isinstance(level, list) else [level])]
        return {one.title: self.pdf.get_destination_page_number(one) + 1 for one in marks}

    def page_of(self, words):
        return next(number for number, text in enumerate(self.pages, 1) if words in text)

    def part(self, title, following):
        """The text between two headings, past the index."""
        text = " ".join(self.pages[self.bookmarks[title] - 1 : self.bookmarks[following]])
        return text[text.index(title) : text.rindex(following)]

    def objects(self):
        numbers = [number for generation in self.pdf.xref.values() for number in generation] + [*self.pdf.xref_objStm]
        return [IndirectObject(number, 0, self.pdf).get_object() for number in numbers if number]

    def leaks(self, *secrets):
        """Those found in its text, metadata, bookmarks, bytes, objects or unpacked streams, in either encoding."""
        objects = self.objects()
        texts = [self.text, str(self.pdf.metadata), *self.bookmarks, *map(repr, objects)]
        streams = [one.get_data() for one in objects if isinstance(one, StreamObject)]
        hay = b"\n".join([self.content, *streams, *(text.encode() for text in texts)]).lower()
        return [one for one in secrets if any(one.lower().encode(code) in hay for code in ("utf-8", "utf-16-be"))]

    def pictures(self):
        return [Image.open(BytesIO(one.get_data())) for one in self.objects() if _is_picture(one)]


def _is_picture(found):
    return isinstance(found, StreamObject) and found.get("/Subtype") == "/Image"
