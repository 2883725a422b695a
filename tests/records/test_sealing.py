import re

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from outfall.readers.errors import InputError
from outfall.web.files.actions import store
from outfall.web.files.models import Sealing, StoredFile
from outfall.web.matters import actions, steps
from outfall.web.records.actions import make_record, release_record
from outfall.web.records.sealing import seal_file, unseal_file
from outfall.web.records.selection import Choices
from outfall.web.towns.log import verify
from tests.letters.desk import lacking
from tests.pages import hidden
from tests.records.papers import Read, photo

REASON = "A medical paper, attached by mistake"


@pytest.fixture
def admin(desk, actor_for, administrator):
    return actor_for(administrator).at(desk.actor.now)


@pytest.fixture
def file(desk):
    file = store(desk.actor, photo(), "diagnosis.jpg")
    draft = steps.Draft("notice_issued", desk.actor.today, {}, desk.party, files=[file])
    steps.record_step(desk.actor, desk.matter, draft)
    return file


def test_no_route_shows_a_sealed_file_under_any_name(desk, admin, file, client_for, administrator):
    client, slug = client_for(administrator), desk.town.slug
    twin = store(desk.actor, photo(), "diagnosis-copy.jpg")
    other = actions.open_case(desk.actor, place="2 Elm Street", summary="Silt", files=[twin])
    correct = reverse("matters:correct", args=[slug, desk.matter.pk, desk.matter.entries.get(files=file).pk])
    kept = re.search(r'name="files-kept" value="([^"]+)"', client.get(correct).text)[1]
    thumbnail = client.get(f"{file.get_absolute_url()}thumbnail/")
    again = {"If-None-Match": thumbnail["ETag"]}
    assert (
        "no-cache" in thumbnail["Cache-Control"] and "no-store" in client.get(file.get_absolute_url())["Cache-Control"]
    )
    assert client.get(f"{file.get_absolute_url()}thumbnail/", headers=again).status_code == 304

    url = reverse("records:seal", args=[slug, desk.matter.pk, file.pk])
    assert "Case 2026-002" in (page := client.get(url)).text
    assert "name out of the reason" in client.post(url, hidden(page) | {"reason": "It is Diagnosis.JPG"}).text
    assert [client.post(url, hidden(page) | {"reason": REASON}).status_code for _ in range(2)] == [302, 302]
    assert Sealing.objects.count() == 1

    for row in (file, twin):
        for query in ("", "?download"):
            answer = client.get(row.get_absolute_url() + query)
            assert answer.status_code == 410 and "diagnosis" not in answer.text + str(answer.headers)
        assert client.get(f"{row.get_absolute_url()}thumbnail/", headers=again).status_code == 404
    for address in (desk.matter.get_absolute_url(), other.get_absolute_url(), reverse("towns:log", args=[slug])):
        assert lacking(client.get(address).text, REASON, file.sha256, "diagnosis") == ["diagnosis"]
    pages = [client.get(correct), client.get(url), client.post(f"/t/{slug}/settings/letterhead/", {"seal-kept": kept})]
    pages += [client.get(reverse(f"records:{one}", args=[slug, other.pk])) for one in ("attachments", "make_public")]
    assert not any("diagnosis" in page.text or "thumbnail/" in page.text for page in pages)
    with pytest.raises(InputError, match="has sealed this file"):
        store(desk.actor, photo(), "again.jpg")
    with pytest.raises(InputError, match="has sealed this file"):
        StoredFile.objects.get(pk=twin.pk).read()
    assert verify(desk.town) == []

    client.post(reverse("records:unseal", args=[slug, desk.matter.pk, file.pk]), {"reason": "It was the right one"})
    assert client.get(twin.get_absolute_url()).getvalue() == photo()
    assert lacking(client.get(other.get_absolute_url()).text, "diagnosis-copy.jpg", REASON, "the right one") == []


def test_earlier_records_close_with_it_and_later_ones_give_only_its_reason_and_hash(desk, admin, file, staff_client):
    full = make_record(desk.actor, desk.matter, Choices())
    public = make_record(desk.actor, desk.matter, Choices(public=True, files=[file.pk]))
    without = make_record(desk.actor, desk.matter, Choices(public=True))
    content = Read(full).content
    filed = store(desk.actor, content, "as filed.pdf")
    other = actions.open_case(desk.actor, place="2 Elm Street", summary="Silt", files=[filed])
    nested = make_record(desk.actor, other, Choices())

    def answers():
        addresses = [f"{one.get_absolute_url()}pdf/" for one in (full, public, nested, without)]
        return [staff_client.get(one).status_code for one in (*addresses, filed.get_absolute_url())]

    seal_file(admin, file, reason=REASON)
    assert answers() == [410, 410, 410, 200, 410]
    with pytest.raises(InputError, match="has been sealed"):
        release_record(desk.actor, public, to="Nell")
    for choices in (Choices(), Choices(public=True, files=[file.pk])):
        record = make_record(desk.actor, desk.matter, choices)
        read = Read(record)
        assert lacking(read.text, REASON, file.sha256) == read.leaks("diagnosis") == read.pictures() == []
        assert record.sealing is None
    unseal_file(admin, file, reason="A mistake")
    assert answers() == [200] * 5
    assert staff_client.get(f"{full.get_absolute_url()}pdf/").getvalue() == content


def test_what_cannot_be_sealed(desk, admin, actor_for, outsider):
    letter = desk.issue().issue.file
    copy, loose, note = (store(desk.actor, one, "a.pdf") for one in (letter.read(), b"loose", b"note"))
    actions.add_note(desk.actor, desk.matter, files=[copy, note])
    for who, what, reason, why in [
        (admin, letter, REASON, "not an attachment"),
        (admin, copy, REASON, "not an attachment"),
        (admin, loose, REASON, "not attached"),
        (actor_for(outsider), note, REASON, "not attached"),
        (admin, note, " ", "Give the reason"),
    ]:
        with pytest.raises(InputError, match=why):
            seal_file(who, what, reason=reason)
    with pytest.raises(PermissionDenied):
        seal_file(desk.actor, note, reason=REASON)
    with pytest.raises(InputError, match="not sealed"):
        unseal_file(admin, note, reason=REASON)
    seal_file(admin, note, reason=REASON)
    with pytest.raises(InputError, match="sealed already"):
        seal_file(admin, note, reason=REASON)
