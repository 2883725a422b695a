import json
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db import connections

from outfall.readers.errors import InputError
from outfall.web.backups import archive, rows, writing
from outfall.web.backups.shortfall import cautions
from outfall.web.files.actions import store
from outfall.web.places.actions import add_person
from tests.backups.installations import rewritten


def back_up(path, now):
    with path.open("wb") as file:
        return writing.write(file, now)


def test_a_backup_is_of_one_moment_and_keeps_no_writer_waiting(transactional_db, actor, now, tmp_path, monkeypatch):
    add_person(actor, name="Before")
    dump = rows.dump

    def write():
        add_person(actor, name="Meanwhile")
        connections.close_all()

    def interrupted(table, columns):
        if table in ("places_person", "towns_logentry", "towns_loghead"):
            with ThreadPoolExecutor() as other:
                other.submit(write).result()
        return dump(table, columns)

    monkeypatch.setattr(rows, "dump", interrupted)
    tables = back_up(tmp_path / "backup", now).tables
    with ZipFile(tmp_path / "backup") as zipped:
        assert not any(b"Meanwhile" in zipped.read(name) for name in zipped.namelist())
        head = json.loads(zipped.read("tables/towns_loghead.jsonl"))
    assert head[tables["towns_loghead"].columns.index("length")] == tables["towns_logentry"].rows
    assert (tables["places_person"].rows, apps.get_model("places.Person").objects.count()) == (1, 4)


def test_a_backup_that_was_unpacked_and_zipped_with_its_folder(actor, now, tmp_path):
    stored = store(actor, b"The only copy of a deed.", "deed.txt")
    back_up(tmp_path / "whole", now)
    with ZipFile(tmp_path / "whole") as whole, ZipFile(tmp_path / "again", "w") as again:
        again.writestr(f"__MACOSX/town hall/._{archive.NOTICE}", "")
        for name in whole.namelist():
            again.writestr(f"town hall/{name}", whole.read(name))
    with archive.opened(tmp_path / "again") as backup, backup.open(f"files/{stored.path}") as file:
        backup.check()
        assert file.read() == b"The only copy of a deed."


def test_what_is_wrong_with_a_file_is_named(actor, now, tmp_path):
    stored = store(actor, b"The only copy of a deed.", "deed.txt")
    manifest = back_up(whole := tmp_path / "whole", now)
    content, path = whole.read_bytes(), tmp_path / "given"
    assert cautions(manifest) == []

    def refusal(given):
        if isinstance(given, bytes):
            path.write_bytes(given)
        else:
            rewritten(whole, path, given)
        with pytest.raises(InputError) as caught, archive.opened(path) as backup:
            backup.check()
        return caught.value.message

    for length in (60, len(content) // 2, len(content) - 1):
        assert "cut short" in refusal(content[:length])
    assert "empty" in refusal(b"")
    assert "not a backup" in refusal(b"name,address\n")
    assert "not a backup" in refusal(lambda members: members.pop(archive.NOTICE))
    assert f"{stored.path} is not as written" in refusal(content.replace(b"only copy", b"last copy"))
    assert f"{stored.path} is not as written" in refusal(lambda members: members.pop(f"files/{stored.path}"))
    assert "towns_town.jsonl is not" in refusal(lambda members: members.update({"tables/towns_town.jsonl": b""}))
    assert "newer release" in refusal(lambda members: members.update({"manifest.json": {"format": 2}}))
    assert "list of contents" in refusal(lambda members: members.update({"manifest.json": []}))
    astray = {"keys/../elsewhere": ["0" * 64, 1]}
    assert "list of contents" in refusal(lambda members: members["manifest.json"]["parts"].update(astray))


def test_a_file_that_was_already_damaged_is_carried_and_counted(actor, now, tmp_path, settings):
    (settings.MEDIA_ROOT / store(actor, b"A deed.", "deed.txt").path).write_bytes(b"A d?ed.")
    assert "missing or damaged: 1." in cautions(back_up(tmp_path / "backup", now))[0]


def test_every_kind_of_column_is_one_that_both_databases_read_alike():
    """A new kind needs a spelling in ``rows``, and a value in the test that goes to PostgreSQL and back."""
    kinds = {field.get_internal_type() for model in apps.get_models() for field in model._meta.concrete_fields}
    known = "Auto BigAuto Binary Boolean Char Date DateTime Decimal Float GenericIPAddress JSON OneToOne Slug Text Time"
    unknown = kinds - {f"{name}Field" for name in [*known.split(), "UUID"]} - {"ForeignKey"}
    assert [kind for kind in unknown if "Integer" not in kind] == []
