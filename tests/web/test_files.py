import re
from io import BytesIO

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.datastructures import MultiValueDict
from PIL import Image

from outfall.readers.errors import InputError
from outfall.web.files.actions import store
from outfall.web.files.forms import FilesField
from outfall.web.ui.fields import LineField
from outfall.web.ui.forms import Form

LETTERHEAD = "/t/bolton-ct/settings/letterhead/"


def photo(orientation=1):
    exif, saved = Image.Exif(), BytesIO()
    exif[0x0112] = orientation
    Image.new("RGB", (1600, 800), "teal").save(saved, "JPEG", exif=exif)
    return saved.getvalue()


class Report(Form):
    place = LineField()
    photos = FilesField()


def test_the_same_bytes_are_kept_once(actor, settings):
    first, again, renamed = store(actor, b"abc", "a.txt"), store(actor, b"abc", "a.txt"), store(actor, b"abc", "b.txt")
    assert first == again != renamed
    assert first.sha256 == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # FIPS 180 example
    assert [path.read_bytes() for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()] == [b"abc"]


def test_a_lost_file_is_called_missing_and_not_a_mistyped_address(actor, staff_client, settings):
    stored = store(actor, b"abc", "a.txt")
    (settings.MEDIA_ROOT / stored.path).unlink()
    lost, unknown = (staff_client.get(f"/t/bolton-ct/files/{pk}/") for pk in (stored.pk, stored.pk + 1))
    assert (lost.status_code, unknown.status_code) == (404, 404)
    assert "This file is missing" in lost.text and "There is no such page" in unknown.text


def test_empty_and_oversized_files_and_readers_are_refused(actor, actor_for, reader):
    with pytest.raises(InputError, match="is empty"):
        store(actor, b"", "a.txt")
    with pytest.raises(InputError, match="larger than 250 MB"):
        store(actor, bytes(250 * 1024 * 1024 + 1), "a.txt")
    with pytest.raises(PermissionDenied):
        store(actor_for(reader), b"abc", "a.txt")


def test_a_16_bit_gray_scan_keeps_its_gray_in_the_thumbnail(actor, staff_client):
    scan = BytesIO()
    Image.new("I;16", (40, 40), 128 * 257).save(scan, "PNG")
    response = staff_client.get(store(actor, scan.getvalue(), "scan.png").get_absolute_url() + "thumbnail/")
    assert Image.open(BytesIO(response.getvalue())).getpixel((20, 20)) == (128, 128, 128)


def test_a_thumbnail_stands_upright(actor, staff_client):
    response = staff_client.get(store(actor, photo(orientation=6), "side.jpg").get_absolute_url() + "thumbnail/")
    assert Image.open(BytesIO(response.getvalue())).size == (320, 640)


@pytest.mark.parametrize(
    ("content", "name", "added", "kind", "shown"),
    [
        (photo(), "photo.html", ".jpg", "image/jpeg", "inline"),
        (b"%PDF-1.7 ...", "scan", ".pdf", "application/pdf", "inline"),
        (photo()[:900], "broken.jpg", "", "application/octet-stream", "attachment"),
        (b"<html><script></script>", "page.png", "", "application/octet-stream", "attachment"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "drawing.svg", "", "application/octet-stream", "attachment"),
    ],
    ids=["photo", "pdf", "broken", "html", "svg"],
)
def test_only_real_pictures_and_pdfs_open_in_the_browser(actor, staff_client, content, name, added, kind, shown):
    response = staff_client.get(store(actor, content, name).get_absolute_url())
    assert (response["Content-Type"], response["Content-Disposition"]) == (kind, f'{shown}; filename="{name}{added}"')
    assert response["X-Content-Type-Options"] == "nosniff"
    assert response.getvalue() == content


@pytest.mark.parametrize(
    "name", ['a"b\r\nc\0.txt', "../../x", "C:\\scans\\雨 🌧.txt", "x" * 900 + ".txt", "", "\ud800"], ids=range(6)
)
def test_any_name_makes_a_safe_header(actor, staff_client, name):
    response = staff_client.get(store(actor, b"abc", name).get_absolute_url())
    assert re.fullmatch(r"attachment; filename[ -.0-~]+", response["Content-Disposition"])
    assert response.getvalue() == b"abc"


def test_a_form_that_fails_keeps_its_files(actor, actor_for, outsider):
    uploads = [SimpleUploadedFile(name, data) for name, data in [("a.txt", b"a"), ("b.txt", b"b"), ("c.txt", b"")]]
    failed = Report({}, MultiValueDict({"photos": uploads}), actor=actor)
    assert "c.txt&quot; is empty" in str(failed)
    kept = re.findall(r'name="photos-kept" value="([^"]+)"', str(failed))
    again = {"place": "Mill Lane", "photos-kept": kept, "photos-drop": kept[:1]}
    mended = Report(again, actor=actor)
    assert mended.is_valid()
    assert [file.read() for file in mended.cleaned_data["photos"]] == [b"b"]
    assert "cannot be found" in Report(again, actor=actor_for(outsider)).errors["photos"][0]


def test_the_letterhead_keeps_its_seal_through_a_mistake(staff_client, town):
    form = {"version": 1, "signs_by_delegation": "on"}
    assert (
        "PNG or JPEG picture.</a>"
        in staff_client.post(LETTERHEAD, {**form, "seal": SimpleUploadedFile("s.png", b"x")}).text
    )
    failed = staff_client.post(LETTERHEAD, {**form, "seal": SimpleUploadedFile("seal.jpg", photo())})
    assert "Give the date of the written delegation" in failed.text
    kept = re.search(r'name="seal-kept" value="([^"]+)"', failed.text)[1]
    page = staff_client.post(LETTERHEAD, {**form, "seal-kept": kept, "delegated_on": "1/5/2026"}, follow=True)
    assert kept in page.text
    town.refresh_from_db()
    assert (town.seal.name, town.delegated_on.isoformat()) == ("seal.jpg", "2026-01-05")
