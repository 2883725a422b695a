"""The pages of an attached PDF as drawings. Only what draws a page is copied, so nothing that acts comes along."""

import logging
import re
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NullObject,
    PdfObject,
    StreamObject,
)

from outfall.documents.record_pictures import Unusable, without_metadata

MOST_PAGES = 500
MOST_DRAWING_BYTES = 200_000_000
_MOST_SEARCHED_BYTES = 5_000_000

Box = tuple[float, float, float, float]
_DAMAGED = "The PDF is damaged and cannot be read."
_TOO_DETAILED = "The PDF is too large to be copied once it is unpacked."
# The keys of these dictionaries are names that the PDF's maker chose, so a key such as /A means nothing there.
_NAMED = {"/Font", "/XObject", "/CharProcs", "/ExtGState", "/ColorSpace", "/Pattern", "/Shading", "/Properties"}
_LEFT_OUT = {
    *("/A", "/AA", "/OpenAction", "/JS", "/JavaScript", "/URI", "/EF", "/AF", "/F", "/FS", "/Ref", "/OPI", "/PS"),
    *("/Metadata", "/PieceInfo", "/PTEX.InfoDict", "/PTEX.FileName", "/Alternates", "/Annots", "/Parent", "/P"),
    *("/StructParent", "/StructParents", "/Usage", "/Length"),
}
_NOT_DRAWN = ("/Catalog", "/Pages", "/Page", "/Annot", "/Action", "/Filespec", "/EmbeddedFile", "/Metadata")
_ACTIONS = ("/JavaScript", "/Launch", "/URI", "/GoToR", "/GoToE", "/SubmitForm", "/ImportData", "/Rendition")
_HIDDEN = 2 | 32  # An annotation's flags Hidden and NoView.

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports each flaw of a user's file that it works around.


def is_pdf(content: bytes) -> bool:
    return bool(re.match(rb"(\xef\xbb\xbf)?\s{0,1000}%PDF-", content))


class Pages:
    """Raises Unusable. With ``full_size`` the pages are known to leave room for a page number, and are not reduced."""

    def __init__(self, content: bytes, *, full_size: bool = False) -> None:
        self.full_size = full_size
        self.drawings: list[tuple[IndirectObject, Box]] = []
        """Each page as a form XObject, and the box that it fills when it stands upright."""
        self.hidden_layers: list[PdfObject] = []
        self.undrawn = 0
        """How many comments and filled-in fields come without a look of their own, and so are lost."""
        self._pdf = PdfWriter()
        self._copies: dict[tuple[int, int], IndirectObject] = {}
        self._unpacked = 0
        try:
            self._read(PdfReader(BytesIO(content)))
        except Unusable:
            raise
        except Exception:  # pypdf raises errors of many kinds on damaged input.
            raise Unusable(_DAMAGED) from None

    def __len__(self) -> int:
        return len(self.drawings)

    def text(self) -> str:
        """The words that can be read from its pages, seen or not. A scan has none."""
        if self._unpacked > _MOST_SEARCHED_BYTES:
            raise Unusable("The PDF is too detailed for its text to be searched.")
        texts = []
        try:
            for drawing, _ in self.drawings:
                page = PageObject.create_blank_page(self._pdf, 612, 792)
                page[NameObject("/Resources")] = resources_of([drawing])
                page[NameObject("/Contents")] = stream(drawn(0, Transformation()))
                texts.append(page.extract_text())
        except Exception:
            raise Unusable("The PDF's text cannot be searched.") from None
        return "\n".join([*texts, *self._strings()])

    def _strings(self) -> Iterator[str]:
        """Text that no page shows, such as the name of a layer or the description of a picture."""
        for copy in self._copies.values():
            found = copy.get_object()
            if isinstance(found, DictionaryObject):
                yield from (str(found[key]) for key in ("/Name", "/Alt", "/ActualText") if key in found)
        for drawing, _ in self.drawings:
            page: Any = drawing.get_object()
            data = page["/Resources"]["/XObject"]["/Attached0"].get_data()
            for text in re.findall(rb"/(?:Alt|ActualText)\s*\(([^)]*)", data):
                yield text.replace(b"\0", b"").decode("latin-1")

    def _read(self, reader: PdfReader) -> None:
        # A PDF that is locked only against changes opens without a password.
        if reader.is_encrypted and not reader.decrypt(""):
            raise Unusable("The PDF is locked with a password.")
        if (count := len(reader.pages)) > MOST_PAGES:
            raise Unusable(f"The PDF has {count:,} pages, and a record takes at most {MOST_PAGES} from one file.")
        if not count:
            raise Unusable(_DAMAGED)
        self.drawings = [self._drawing(page) for page in reader.pages]
        layers = _at(reader.root_object, "/OCProperties", "/D", "/OFF")
        self.hidden_layers = [self._copy(layer) for layer in layers or () if isinstance(layer, IndirectObject)]

    def _drawing(self, page: PageObject) -> tuple[IndirectObject, Box]:
        media, crop = _box(page.mediabox), _box(page.cropbox)
        box = (max(media[0], crop[0]), max(media[1], crop[1]), min(media[2], crop[2]), min(media[3], crop[3]))
        if box[2] - box[0] < 1 or box[3] - box[1] < 1:
            raise Unusable(_DAMAGED)
        contents = _at(page, "/Contents")
        if contents is None and isinstance(page.get("/Contents"), IndirectObject):
            raise Unusable(_DAMAGED)
        pieces = contents if isinstance(contents, list) else [] if contents is None else [contents]
        data = b"\n".join(self._unpack(piece.get_object()) for piece in pieces)
        own = _at(page, "/Resources") or DictionaryObject()
        layers = [(self._form(data, box, self._copy(own)), Transformation()), *self._marks(page)]
        turn = Transformation().rotate(-90 * round(page.rotation / 90))
        data = b"".join(drawn(index, place) for index, (_, place) in enumerate(layers))
        return self._form(data, box, resources_of([form for form, _ in layers]), turn), _moved(box, turn)

    def _marks(self, page: PageObject) -> Iterator[tuple[IndirectObject, Transformation]]:
        """Signatures, stamps and filled-in fields are annotations. Their looks are kept, and nothing else of them."""
        for mark in _at(page, "/Annots") or ():
            look = _at(mark, "/AP", "/N")
            if not isinstance(look, StreamObject):
                look = _at(look, _at(mark, "/AS") or "/Off")
            if (_at(mark, "/F") or 0) & _HIDDEN or _at(mark, "/Subtype") in ("/Link", "/Popup"):
                continue
            if not isinstance(look, StreamObject) or "/BBox" not in look:
                self.undrawn += bool(_at(mark, "/Contents")) or _at(mark, "/V") not in (None, "", "/Off")
                continue
            bounds, turn = (
                _box(_at(look, "/BBox")),
                Transformation(_numbers(_at(look, "/Matrix") or (1, 0, 0, 1, 0, 0))),
            )
            (left, low, right, high), goal = _moved(bounds, turn), _box(_at(mark, "/Rect") or bounds)
            if right > left and high > low:
                place = Transformation().translate(-left, -low)
                place = place.scale((goal[2] - goal[0]) / (right - left), (goal[3] - goal[1]) / (high - low))
                own = self._copy(_at(look, "/Resources") or DictionaryObject())
                yield self._form(self._unpack(look), bounds, own, turn), place.translate(goal[0], goal[1])

    def _unpack(self, packed: Any) -> bytes:
        if packed.get("/Filter") in ("/FlateDecode", ["/FlateDecode"]):
            # pypdf would return what it can save of a broken stream, and half a page would pass for the whole.
            trial = zlib.decompressobj(-zlib.MAX_WBITS)
            trial.decompress(packed._data[2:], MOST_DRAWING_BYTES // 4)
            if trial.unconsumed_tail:
                raise Unusable(_TOO_DETAILED)
        data = bytes(packed.get_data())
        self._unpacked += len(data)
        if self._unpacked > MOST_DRAWING_BYTES:
            raise Unusable(_TOO_DETAILED)
        return data

    def _form(self, data: bytes, box: Box, resources: PdfObject, turn: Transformation | None = None) -> IndirectObject:
        form = stream(data)
        form[NameObject("/Type")], form[NameObject("/Subtype")] = NameObject("/XObject"), NameObject("/Form")
        form[NameObject("/BBox")] = ArrayObject(map(FloatObject, box))
        form[NameObject("/Matrix")] = ArrayObject(map(FloatObject, (turn or Transformation()).ctm))
        form[NameObject("/Resources")] = resources
        return self._pdf._add_object(form)

    def _copy(self, source: Any, *, named: bool = False) -> PdfObject:
        found = source.get_object()
        if found is None or (isinstance(found, DictionaryObject) and not named and _acts(found)):
            return NullObject()
        if not isinstance(found, DictionaryObject | ArrayObject):
            return found  # type: ignore[no-any-return]
        key = (source.idnum, named) if isinstance(source, IndirectObject) else None
        if key in self._copies:
            return self._copies[key]
        copy: Any = ArrayObject() if isinstance(found, ArrayObject) else DictionaryObject()
        if isinstance(found, StreamObject):
            photo = _at(found, "/Filter") in ("/DCTDecode", ["/DCTDecode"])
            data = without_metadata(found._data) if photo else found._data
            copy = StreamObject.initialize_from_dictionary(
                {"__streamdata__": data} | ({NameObject("/Filter"): NullObject()} if "/Filter" in found else {})
            )
        result = self._pdf._add_object(copy) if key or isinstance(found, StreamObject) else copy
        if key:
            self._copies[key] = result
        if isinstance(found, ArrayObject):
            copy.extend(self._copy(item) for item in found)
        else:
            for name, value in found.items():
                if named or name not in _LEFT_OUT:
                    copy[name] = self._copy(value, named=not named and name in _NAMED)
        return result


def stream(data: bytes) -> StreamObject:
    plain = StreamObject()
    plain.set_data(data)
    return plain.flate_encode()


def resources_of(forms: Sequence[PdfObject]) -> DictionaryObject:
    named = {NameObject(f"/Attached{index}"): form for index, form in enumerate(forms)}
    return DictionaryObject({NameObject("/XObject"): DictionaryObject(named)})


def drawn(index: int, place: Transformation) -> bytes:
    """The operators that draw one of the forms in :func:`resources_of`."""
    return f"q {' '.join(f'{number:.6f}' for number in place.ctm)} cm /Attached{index} Do Q\n".encode()


def _acts(found: DictionaryObject) -> bool:
    return _at(found, "/Type") in _NOT_DRAWN or _at(found, "/S") in _ACTIONS or _at(found, "/Subtype") == "/PS"


def _at(found: Any, *keys: str) -> Any:
    """What lies at the end of ``keys``, or None."""
    for key in keys:
        found = None if found is None else found.get_object()
        found = found.get(key) if isinstance(found, DictionaryObject) else None
    found = None if found is None else found.get_object()
    return None if isinstance(found, NullObject) else found


def _numbers(array: Sequence[Any]) -> Any:
    return tuple(float(_at(one) if isinstance(one, IndirectObject) else one) for one in array)


def _box(corners: Sequence[Any]) -> Box:
    across, up = sorted(_numbers(corners)[0:4:2]), sorted(_numbers(corners)[1:4:2])
    return across[0], up[0], across[1], up[1]


def _moved(box: Box, turn: Transformation) -> Box:
    across, up = zip(*(turn.apply_on((x, y)) for x in box[::2] for y in box[1::2]), strict=True)
    return min(across), min(up), max(across), max(up)
