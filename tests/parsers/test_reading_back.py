"""What is written in any ordinary way reads back as the value that was meant."""

import csv
import json
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from html import escape
from io import StringIO
from urllib.parse import quote

import pytest
import yaml
from django.core.files.base import ContentFile
from hypothesis import given, settings
from hypothesis import strategies as st

from outfall.readers import dates
from outfall.readers.yamlfile import parse_yaml
from tests.parsers import table
from tests.parsers.table import EASTERN, PARSERS

few = settings(max_examples=settings().max_examples // 2)
one_of = lambda *ways: st.sampled_from(ways)  # noqa: E731
DAYS = st.dates(date(2000, 1, 1), date(2068, 12, 31))
DAY_FORMS = one_of(
    *("{0:%Y-%m-%d}", "{0.month}/{0.day}/{0.year}", "{0:%m/%d/%y}", "{0:%m-%d-%Y}", "{0:%B} {0.day}, {0.year}"),
    *("{0:%A, %B} {0.day}, {0.year}", "{0:%b}. {0.day} {0.year}", "{0.day} {0:%B %Y}", "{0:%d-%b-%y}", "{0:%Y%m%d}"),
)
TIME_FORMS = one_of("%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M%p", "%I:%M:%S %p")
TYPING = one_of(str, str.upper, str.lower, " {} ".format, lambda text: text.replace(" ", "\xa0"))
CENTS = st.integers(0, 10**11).map(lambda cents: Decimal(cents) / 100)
ENCODINGS = one_of("utf-8", "utf-8-sig", "utf-16", "cp1252")
LINE_ENDS = one_of("\n", "\r\n", "\r")
WORDS = st.text("abXY019é§&<'\",;:#- ", max_size=10).map(lambda text: " ".join(f"W{text}z".split()))
SECRETS = st.text(st.characters(codec="utf-8"), min_size=1, max_size=12)


def read(name, written):
    return PARSERS[name].read(written)


@given(DAYS, DAY_FORMS, st.integers(4 * 60, 24 * 60 - 1), TIME_FORMS, one_of(" ", ", ", " at "), TYPING)
def test_dates_and_times(day, day_form, minutes, time_form, between, typing):
    moment = datetime(day.year, day.month, day.day, *divmod(minutes, 60), tzinfo=EASTERN)
    assert read("dates", typing(day_form.format(day))) == day
    assert read("times", typing(moment.strftime(time_form))) == moment.time()
    assert read("moments", typing(day_form.format(day) + between + moment.strftime(time_form))) == moment


@given(st.datetimes(datetime(1990, 1, 1), datetime(2100, 1, 1)), st.integers(-48, 56))
def test_an_instant_with_its_offset(clock, quarters):
    moment = clock.replace(tzinfo=timezone(timedelta(minutes=15 * quarters)))
    assert dates.read_moment(moment.isoformat(), EASTERN).timestamp() == moment.timestamp()


@given(CENTS, one_of("{:f}", "{:,.2f}", "{:.4f}"), one_of("{}", "${}", "$ {}", "{} dollars", "USD {}"), TYPING)
def test_numbers_and_money(amount, form, currency, typing):
    written = form.format(amount)
    assert read("money", typing(currency.format(written))) == amount
    assert read("numbers", typing(f"-{written}")) == -float(amount)
    assert read("counts", typing(form.format(amount // 1))) == amount // 1


@given(
    st.tuples(st.integers(0, 179), st.integers(0, 59), st.integers(0, 599)),
    one_of("{d}°{m}'{s}\"{h}", "{d}° {m}′ {s}″ {h}", "{h} {d} {m} {s}", "{sign}{d}:{m}:{s}", "{sign}{x}", "{x} {h}"),
    one_of(*"NSEW"),
    TYPING,
)
def test_coordinates(angle, form, side, typing):
    size, sign = angle[0] + angle[1] / 60 + angle[2] / 36_000, "-" * (side in "SW")
    written = form.format(d=angle[0], m=angle[1], s=angle[2] / 10, h=side, sign=sign, x=f"{size:.8f}")
    assert read("coordinates", typing(written)) == pytest.approx(-size if sign else size, abs=1e-7)


@given(CENTS, one_of("{:f}", "{:,.2f}"), TYPING)
def test_lab_results(figure, form, typing):
    ways = {"": ("{}", "{} J"), "<": ("<{}", "< {}", "{} U", "ND (<{})", "less than {}"), ">": (">{}", "{}+", "≥ {}")}
    for qualifier, spellings in ways.items():
        for one in spellings:
            assert read("lab results", typing(one.format(form.format(figure)))) == (qualifier, float(figure))
    assert read("monitoring results", typing(f"{form.format(figure)} mg/L")) == {"result": figure}


@given(
    st.integers(0, 100), one_of("hour", "day", "business day", "month", "year"), one_of("{}", "so many ({})"), TYPING
)
def test_periods_and_conditions(length, unit, form, typing):
    period = read("periods", typing(f"{form.format(length)} {unit}{'s' * (length != 1)}"))
    assert (period.length, period.unit) == (length, unit)
    condition = read("conditions", {"not": {"any": [{"reading": unit, "is": str(length)}]}})
    assert [(one.reading, one.is_) for one in condition.not_.any] == [(unit, (str(length),))]


@given(
    st.lists(st.lists(one_of("last", "day", "to", "appeal"), min_size=1, max_size=4).map(tuple), unique=True), TYPING
)
def test_blanks(names, typing):
    text = "".join(f"By [{typing(' '.join(words))}] (see § 7).\n" for words in names)
    assert read("blanks", text * 2) == ["_".join(words) for words in names]


@given(st.integers(1, 9999), one_of(("Street", "St"), ("Road", "Rd"), ("Avenue", "Ave")), TYPING)
def test_addresses(number, kind, typing):
    for written in (f"{number} North Mill {kind[0]}", f"{number}  N. Mill {kind[1]}."):
        assert read("addresses", typing(written)) == f"{number} n mill {kind[1].lower()}"


@given(
    st.integers(2 * 10**9, 10**10 - 1).map(str),
    one_of("({}) {}-{}", "{}-{}-{}", "{}.{}.{}", "{} {} {}", "{}{}{}"),
    one_of("", " x12", ", ext. 12", " Extension 12"),
)
def test_phones(digits, form, extension):
    written = form.format(digits[:3], digits[3:6], digits[6:]) + extension
    assert read("phones", written) == f"tel:{digits}" + ",12" * bool(extension)


@given(st.text("0123456789ABCDEF", min_size=16, max_size=16), one_of("", "-", " "), TYPING)
def test_link_codes_and_seals(code, between, typing):
    written = typing(between.join(code[at : at + 4] for at in range(0, 16, 4)))
    assert read("seals", written) == code.lower()
    assert read("link codes", written.replace("0", "O").replace("1", "l")) == read("link codes", code)
    assert read("link codes", written + "2") != read("link codes", code)


@given(SECRETS, SECRETS, st.integers(1, 65535))
def test_the_addresses_of_servers(user, password, port):
    place = f"{quote(user, safe='')}:{quote(password, safe='')}@host.example:{port}"
    database, mail = read("database address", f"postgres://{place}/town"), read("mail address", f"smtps://{place}")
    assert [database[key] for key in ("USER", "PASSWORD", "PORT", "NAME")] == [user, password, port, "town"]
    assert (mail.username, mail.password, mail.host, mail.port) == (user, password, "host.example", port)
    bucket = read("storage address", f"https://{place}/town")["OPTIONS"]
    assert [bucket[key] for key in ("access_key", "secret_key", "bucket_name")] == [user, password, "town"]
    assert read("public address", f" HTTPS://Host.example:{port}/") == f"https://host.example:{port}".removesuffix(
        ":443"
    )


_TEXT = WORDS | one_of("no", "14:00", "010", "null", "", "a\nb", "💧", "\\ud83d\\udca7", "// x", "“x”", "1,250")
_DATA = st.recursive(st.none() | _TEXT, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=8)


@given(st.dictionaries(WORDS, _DATA, max_size=3), LINE_ENDS, one_of("utf-8", "utf-8-sig", "utf-16", "utf-16-be"))
def test_yaml_and_json(data, line_end, encoding):
    texts = [json.dumps(data), json.dumps(data, indent="\t", ensure_ascii=False), yaml.safe_dump(data)]
    for text in [*texts, yaml.safe_dump([data, data], default_flow_style=True)]:
        found = read("YAML", text.replace("\n", line_end).encode(encoding))
        assert found == (data if text in texts else [data, data])


@given(st.lists(st.dictionaries(one_of(*"abc"), one_of(*"123")), min_size=2, max_size=4))
def test_merge_keys(mappings):
    own, *shared = mappings
    text = "".join(f"m{n}: &m{n} {json.dumps(one)}\n" for n, one in enumerate(shared))
    text += f"all:\n  <<: [{', '.join(f'*m{n}' for n in range(len(shared)))}]\n"
    text += "".join(f"  {key}: {value}\n" for key, value in own.items())
    first = {key: next(one[key] for one in mappings if key in one) for key in set().union(*mappings)}
    assert parse_yaml(text)["all"] == first


@given(st.lists(st.dates(date(2026, 1, 1), date(2060, 1, 1)), min_size=1, max_size=4), DAY_FORMS, CENTS, TYPING)
def test_case_and_discharge_files(days, form, figure, typing):
    written = [typing(form.format(day)) for day in days]
    events = "".join(f"- {{event: {typing('Notice Issued')}, at: {day}}}\n" for day in written)
    case = read("cases", parse_yaml(f"Town: Bolton CT\nclosures: [{', '.join(written)}]\nevents:\n{events}")).case
    assert [event.at for event in case.events] == days and set(case.closures) == set(days)
    text = f"{{town: chicopee-ma, source: {typing('Swimming Pool')}, chlorine_ppm: {figure:,f}}}"
    assert read("discharges", parse_yaml(text))[1] == {"source": "swimming_pool", "chlorine_ppm": figure}


LANDS = st.lists(st.tuples(st.integers(500, 900_000), st.integers(40, 98), st.integers(5, 90)), min_size=1, max_size=3)


@given(LANDS, one_of("{}", "{:,}", "{:.1f}"), one_of("area_sqft", "Area Sqft", "area-sqft"))
def test_models_and_plans(lands, form, key):
    rows = [f"{{id: A{n}, {key}: {form.format(a)}, cn: {cn}, tc_min: {tc}}}" for n, (a, cn, tc) in enumerate(lands)]
    side, rain = f"catchments: [{', '.join(rows)}]", "distribution: Type III\n"
    model = read("models", parse_yaml(f"{rain}storms: {{2: 3.2}}\n{side}"))
    plan = parse_yaml(f"{rain}project: {{kind: new}}\nrainfall: {{depths_in: {{2: 3.2}}}}\nproposed: {{{side}}}")
    for found in (model, read("plans", plan).proposed, read("uploaded plans", plan).proposed):
        assert [(one.area_sqft, one.cn, one.tc_min) for one in found.catchments] == lands


@given(LANDS, one_of("\t", ",", ";"), LINE_ENDS, ENCODINGS)
@few
def test_catchments_as_engineers_send_them(lands, separator, line_end, encoding):
    rows = [("ID", "Area (sf)", "CN", "Tc (min)", "Peak (cfs)"), *((f"A{n}", *one, 1.5) for n, one in enumerate(lands))]
    text = line_end.join(separator.join(map(str, row)) for row in rows)
    assert [tuple(row[1:4]) for row in read("pasted catchments", text).values()] == lands
    summary = read("summaries", text).catchments
    assert [(round(one.area_acres * 43_560), one.cn, one.tc_min) for one in summary] == lands
    project = table.PROJECT
    for old, new in zip(("Area=4124", "CN=98", "Tc=360"), (*lands[0][:2], lands[0][2] * 60), strict=True):
        project = project.replace(old, f"{old.partition('=')[0]}={new}")
    roof = read("models", parse_yaml(read("HydroCAD projects", project.replace("\n", line_end).encode(encoding))))
    assert roof.catchments[0].tc_min == lands[0][2]
    assert [(cover.area_sqft, cover.cn) for cover in roof.catchments[0].covers or roof.catchments] == [lands[0][:2]]


@given(st.integers(50, 200), one_of(("inches", 1), ("millimeters", 25.4)), one_of(*",;\t"), LINE_ENDS, ENCODINGS)
def test_noaa_downloads(percent, unit, separator, line_end, encoding):
    text = table.download(unit=unit[0], scale=unit[1] * percent / 100).replace(",", separator).replace("\n", line_end)
    found = read("NOAA downloads", text.encode(encoding))
    assert found.depth_in("mean", 100) == pytest.approx(7.8 * percent / 100, abs=0.001)


@given(st.integers(2, 99), one_of(*",;\t"), LINE_ENDS, ENCODINGS)
@few
def test_treatment_tables(percent, separator, line_end, encoding):
    tables = table.Tables.shipped()
    curve = tables.of("state_tss_credits")[0]
    headings, row = csv.reader(tables.text(curve.table, [curve]).splitlines())
    row[len(curve.key)] = percent
    csv.writer(text := StringIO(), delimiter=separator, lineterminator=line_end).writerows([headings, row])
    found = read("treatment tables", text.getvalue().encode(encoding, "replace"))
    assert found.curve(curve.table, *curve.key).value == percent


@given(st.lists(st.tuples(WORDS, st.integers(1, 999)), min_size=1, max_size=4), one_of(*",;\t|"), LINE_ENDS, ENCODINGS)
@few
def test_rows_in_every_format(rows, separator, line_end, encoding):
    grid = [("Name", "Depth"), *rows]
    csv.writer(text := StringIO(), delimiter=separator, lineterminator=line_end).writerows(grid)
    page = "".join(f"<tr><td>{escape(name)}</td><td>{depth}</td></tr>" for name, depth in grid)
    point = {"type": "Point", "coordinates": [-72.6, 42.1]}
    features = [{"properties": {"Name": name, "Depth": depth}, "geometry": point} for name, depth in rows]
    mark = (
        "<Placemark><name>{}</name><ExtendedData><Data name='Depth'><value>{}</value></Data></ExtendedData></Placemark>"
    )
    marks = "".join(mark.format(escape(name), depth) for name, depth in rows)
    texts = [
        text.getvalue(),
        f"<table>{page}</table>".join(["<html>", "</html>"]),
        json.dumps(features),
        f"<kml>{marks}</kml>",
    ]
    for content in [*(one.encode(encoding) for one in texts), table.workbook(grid)]:
        columns = {heading.title(): cells for heading, cells in table.table_in(content).columns.items()}
        assert list(zip(columns["Name"], map(int, columns["Depth"]), strict=True)) == rows


@given(one_of("PNG", "JPEG", "GIF", "WEBP"), st.tuples(st.integers(1, 60), st.integers(1, 60)), one_of("a.pdf", "a"))
@few
def test_a_picture_is_known_whatever_its_name(kind, size, name):
    assert table.sniff(ContentFile(table.picture(kind, size), name))[0] == f"image/{kind.lower()}"


@given(st.lists(SECRETS, min_size=1, max_size=3), st.integers(0, 10**9))
@few
def test_manifests(towns, rows):
    listed = table.MANIFEST | {"towns": towns, "tables": {"t": {"columns": [], "rows": rows, "last_key": rows}}}
    assert read("manifests", listed) == f"{', '.join(towns)}: {rows:,} rows and 0 files"
