"""Each way in refuses a file that stands for too much, and names the limit."""

import json
import shutil
import struct
import tracemalloc
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA

import pytest

from outfall import law
from outfall.cli import main
from outfall.readers.errors import InputError
from outfall.readers.yamlfile import parse_yaml
from outfall.web.reviews.planfiles import read_upload
from tests.parsers.damage import zip_of
from tests.parsers.table import CEDAR_BEND, MANIFEST, manifest_in, rulebook_files, table_in, workbook


def chain(first, link, length):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {link.replace('@', f'*a{n}')}\n" for n in range(length))


TOO_MUCH = {
    "large": ("a: " + "x" * 2_000_000, "2 MB|2,000,000"),
    "deep": ('{"a": ' + "[" * 200_000 + "]" * 200_000 + "}", "more than 40 deep"),
    "deep by aliases": (chain("x", "[" * 30 + "@" + "]" * 30, 60), "more than 40 deep"),
    "aliases": (chain("[x, x]", "[@, @, @, @]", 30), "more than 200,000 values"),
    "merge keys": (chain("{b: c}", "{<<: [@, @, @, @]}", 15), "more than 200,000 values"),
    "long aliases": (chain("x" * 100_000, "[@, @, @, @]", 7), "more than 5,000,000 characters"),
}
AMENDMENT = {"label": "A", "cite": "1", "effective": "1/1/2040", "changes": {"clocks": {}}}
each_kind = pytest.mark.parametrize(("text", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(CEDAR_BEND, tmp_path / "rules")


@each_kind
def test_it_is_refused_in_little_memory(text, limit):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=limit):
            read_upload(text.encode())
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@each_kind
def test_every_command_refuses_it(folder, capsys, text, limit):
    (file := folder / "zz.yaml").write_text(text)
    (case := folder.parent / "case.yaml").write_text("town: rules")
    (packed := folder.parent / "rules.zip").write_bytes(
        zip_of(rulebook_files() | {file.name: text}, compression=ZIP_DEFLATED)
    )
    commands = [[name, file] for name in ("docket", "discharge", "route", "review")]
    for command in [*commands, ["docket", case], ["rules", "check", folder], ["rules", "check", packed]]:
        with pytest.raises(SystemExit) as ending:
            main(list(map(str, command)))
        said = "".join(capsys.readouterr())
        assert ending.value.code and limit.partition("|")[0] in " ".join(said.split()), command


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ([f"a{n}: &a {'x' * 100_000}\nb{n}: [{'*a, ' * 30}]" for n in range(2)], "5,000,000 characters"),
        (
            [
                json.dumps({"lists": {"long": dict.fromkeys(range(2000), "x")}}),
                json.dumps({"a": {n: {"choices": "long"} for n in range(2000)}}),
            ],
            "300,000 values",
        ),
        (
            [json.dumps({"amendments": {f"a{n}": AMENDMENT for n in range(201)}})],
            "up to 200 amendments",
        ),
    ],
    ids=["files", "lists", "amendments"],
)
def test_a_rulebook_is_weighed_as_a_whole(folder, files, limit):
    for number, text in enumerate(files):
        (folder / f"zz{number}.yaml").write_text(text)
    with pytest.raises(InputError, match=limit):
        law.load_rulebook(folder)


def test_what_is_just_within_the_limits_is_read():
    assert parse_yaml(chain("x", "[@]", 39))["a2"] == [["x"]]
    with pytest.raises(InputError, match="line 41: Values are nested"):
        parse_yaml(chain("x", "[@]", 40))


@pytest.mark.parametrize("method", [ZIP_BZIP2, ZIP_LZMA])
def test_a_zip_that_would_be_unpacked_in_one_piece_is_refused(method):
    with pytest.raises(InputError, match="zip it again"):
        table_in(zip_of({"a.csv": "ID\n1\n"}, compression=method))


def test_a_backup_with_too_long_a_list_of_contents_is_refused(monkeypatch):
    monkeypatch.setattr("outfall.web.backups.archive.LARGEST_MANIFEST", 1_000_000)
    with pytest.raises(InputError, match="larger than 1 MB"):
        manifest_in(MANIFEST | {"release": " " * 1_000_000})


def test_a_workbook_that_understates_its_size_is_refused():
    content = bytearray(workbook())
    entry = content.rindex(b"PK\1\2", 0, content.rindex(b"xl/theme"))
    struct.pack_into("<I", content, entry + 24, 10)
    with pytest.raises(InputError, match="damaged"):
        table_in(bytes(content))
