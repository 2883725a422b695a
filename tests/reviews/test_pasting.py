import pytest

from outfall.readers.errors import InputError
from outfall.web.reviews.drainage.pasting import STAGES, catchment_columns, read_rows


@pytest.mark.parametrize(
    "text",
    [
        "100\t4,356\r\n\r\n101.5\t8712\r\n",
        "100 4,356\n101.5   8,712",
        "100, 4,356\n101.5, 8,712",
        '100,"4,356"\n101.5,8712',
        "\t100\t4356\n\t101.5\t8712",
        "Pond 1\nArea (ac);Elevation (ft)\n0.1;100\n0.2;101.5",
        '"Elev\n(ft)"\tArea\n100 ft\t0.1 ac\n101.5\t8,712 sf',
        "Elevation Surf.Area Inc.Store Cum.Store\n(feet) (sq-ft) (cubic-feet) (cubic-feet)\n"
        "100.00 4,356 0 0\n101.50 8,712 9,801 9,801",
    ],
)
def test_areas_as_they_are_pasted(text):
    assert list(read_rows(text, STAGES["stage_area"]).values()) == [[100, 4356], [101.5, 8712]]


def test_the_cumulative_volume_is_the_one_taken():
    text = "Elev,Inc. volume (cy),Cum. volume (cy)\n1,0,0\n2,10,10\n3,10,20"
    assert read_rows(text, STAGES["stage_volume"]) == {2: [1, 0], 3: [2, 270], 4: [3, 540]}


@pytest.mark.parametrize("heading", ["Drainage area", "Subarea", "DA", "Area ID", ""])
def test_any_heading_will_do_for_the_names(heading):
    text = f"{heading}\tArea (ac)\tCN\tTc\nE1\t1\t70\t6"
    assert read_rows(text, catchment_columns(in_sqft=True)) == {2: ["E1", 43560, 70, 6, ""]}


def test_catchments_with_and_without_headings():
    headed = "Subcatchment\tImpervious area (ac)\tTc (min)\tArea (ac)\tCN\tDrains to\nLot 1\t0.2\t6\t0.5\t80\tP1"
    assert read_rows(headed, catchment_columns(in_sqft=True)) == {2: ["Lot 1", 21780, 80, 6, "P1"]}
    assert read_rows("1S 21,780 80 6", catchment_columns(in_sqft=True)) == {1: ["1S", 21780, 80, 6, ""]}


@pytest.mark.parametrize("row", ["North lot   0.5   80   6", "North lot 0.5 80* 6", "North lot 0.5 ac 80 6 min"])
def test_a_row_from_a_pdf_with_a_name_of_several_words(row):
    text = f"Basin ID Area (ac) Composite CN Tc (min)\n{row}"
    assert read_rows(text, catchment_columns(in_sqft=True)) == {2: ["North lot", 21780, 80, 6, ""]}


def test_a_figure_joins_a_name_only_where_the_spacing_shows_it():
    columns = catchment_columns(in_sqft=True)
    assert read_rows("Name Area CN Tc\nLot 21  780  80  6", columns) == {2: ["Lot 21", 780, 80, 6, ""]}
    with pytest.raises(InputError, match="Row 2 has 5 cells"):
        read_rows("Name Area CN Tc\nLot 21 780 80 6", columns)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Elev (m)\tArea (sf)\n1\t2", '"Elev (m)" cannot be used'),
        ("Elev\tArea m²\n1\t2", "cannot be used for area"),
        ("Elev\tArea (1000 sf)\n1\t2", "cannot be used for area"),
        ("Elev\tArea (roods)\n1\t2", "cannot be used for area"),
        ("(m)\t(m2)\n1\t2", "Row 1 is neither"),
        ("Elev\tArea\tArea\n1\t2\t3", "Keep only one"),
        ("100,4,356\n101,8,712", "Row 1 has 3 cells"),
        ("100\t5\n100,5\t6", 'Row 2, elevation: "100,5" is not a number'),
        ("100\t5\n\n101\t", "Row 3, area: the cell is empty"),
        ("Elev Area\n100 4 356", "Row 2 has 3 cells"),
        ("100\t5 ha", "Row 1, area"),
        ("Elev\tArea", "no rows"),
        ("Elev\tVolume\n1\t2", "no heading for the area"),
    ],
)
def test_what_could_be_misread_is_refused(text, words):
    with pytest.raises(InputError) as caught:
        read_rows(text, STAGES["stage_area"])
    assert words in caught.value.message
