"""Whatever a parser is given, it answers or refuses with a cause. The inputs that once broke one stand below."""

from random import Random
from struct import pack

import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st

from outfall.readers.errors import InputError
from tests.parsers import damage, workbooks
from tests.parsers.table import MANIFEST, PARSERS, layer, one_file_damaged, shapefile

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

_VALUES = st.recursive(
    st.none() | st.text(), lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4
)
_ANYTHING = {
    damage.text: st.text(),
    damage.data: _VALUES,
    one_file_damaged: st.fixed_dictionaries({"rulebook.yaml": _VALUES}),
}
DAMAGES = 4
"""For each example, since one costs less to make than hypothesis takes to draw its seed."""


def answers_or_refuses(parser, given):
    try:
        parser.read(given)
    except InputError as error:
        assert error.message.strip()
        if parser.names_a_place and not (error.field or error.file):
            # A fault of the whole has no key, and the caller names the file.
            assert error.message.startswith(("This must be keys", "It is empty", "This is not a plan", "This needs"))


@pytest.mark.parametrize("name", PARSERS)
def test_a_damaged_sample_gives_a_result_or_a_refusal(name):
    parser = PARSERS[name]
    samples = parser.samples()
    for sample in samples:
        parser.read(sample.encode() if parser.damage is damage.saved else sample)

    @settings(max_examples=int(settings().max_examples * parser.share / 2))
    @given(st.integers(0, 2**32), _ANYTHING.get(parser.damage, st.binary()))
    def check(seed, anything):
        random = Random(seed)
        for one in [anything, *(parser.damage(random, random.choice(samples)) for _ in range(DAMAGES))]:
            note(repr(one))
            answers_or_refuses(parser, one)

    check()


LONG = 150_000
"""A pattern that tries every start, or every way to divide a run, takes minutes over this."""
FOUND = {
    "carriage returns in a project": ("HydroCAD projects", b"[HydroCAD]" + b"\r" * LONG + b"x"),
    "spaces in a storm's name": ("summaries", "NRCC 24" + " " * LONG + "x"),
    "digits in a cell": ("web pages", b"<html><tr><td>" + b"1" * LONG + b"!</td></tr><tr><td>1</td></tr>"),
    "brackets in a heading": ("pasted stages", "a " + "[" * LONG),
    "spaces in a phone number": ("phones", "1" + " " * LONG + "!"),
    "spaces in a result": ("monitoring results", "1" + " " * LONG + "!"),
    "slashes in a code": ("coordinate systems", "urn:" + "/" * LONG),
    "an empty key in a case": ("cases", {"": "1"}),
    "an empty key in a model": ("models", {"": "1"}),
    "half a character in a tag": ("YAML", b"a: !%ED%A0%80 b"),
    "words for a count": ("manifests", MANIFEST | {"tables": {"t": {"columns": [], "rows": "x", "last_key": None}}}),
    "a zip that lost bytes": ("zipped rulebooks", damage.zip_of({"rulebook.yaml": "a: b"}).replace(b"a: b", b"")),
}


@pytest.mark.parametrize(("name", "given"), FOUND.values(), ids=FOUND)
def test_an_input_that_once_broke_a_parser(name, given):
    answers_or_refuses(PARSERS[name], given)


def test_a_shapefile_with_a_date_in_the_year_0():
    parts = layer(shapefile)
    parts["basins.dbf"] = parts["basins.dbf"].replace(b"20260302", b"00000302")
    with pytest.raises(InputError, match="impossible date"):
        PARSERS["shapefiles"].read(damage.zip_of(parts))


@pytest.mark.parametrize("name", ["Excel 97 workbooks", "OpenDocument workbooks"])
def test_a_workbook_that_is_written_here_is_read_right(name):
    assert PARSERS[name].read(*PARSERS[name].samples()).columns == workbooks.COLUMNS


def test_a_far_cell_is_refused_before_memory_is_set_aside_for_it():
    far = workbooks.xls_stream(workbooks.record(0x203, pack("<HHHd", 65535, 1000, 0, 1)))
    with pytest.raises(InputError, match="damaged"):
        PARSERS["Excel 97 workbooks"].read(workbooks.xls(far))
    far = (
        '<table:table-row table:number-rows-repeated="90000"><table:table-cell/></table:table-row><table:table-row>'
        '<table:table-cell table:number-columns-repeated="1000"/>'
        '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    )
    with pytest.raises(InputError, match="stray cell"):
        PARSERS["OpenDocument workbooks"].read(workbooks.ods(far))
