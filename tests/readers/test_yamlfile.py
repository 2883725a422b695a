import pytest

from outfall.readers.errors import InputError
from outfall.readers.yamlfile import parse_yaml, read_yaml

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "data"),
    [
        (
            "{a: no, b: 14:00, c: 010, d: 2026-02-30, e: }",
            {"a": "no", "b": "14:00", "c": "010", "d": "2026-02-30", "e": None},
        ),
        ("{at: March 2, 2026, method: hand}", {"at": "March 2, 2026", "method": "hand"}),
        ("{at: Mon, March 2, 2026, 2:00 pm}", {"at": "Mon, March 2, 2026, 2:00 pm"}),
        ("{amount: 1,250.50, id: a}", {"amount": "1,250.50", "id": "a"}),
        ("{amount: $1,000,000}", {"amount": "$1,000,000"}),
        ("at: \u201c3/2/2026\u201d", {"at": "3/2/2026"}),
        ("a:\r\n\t- b\r\n\t-\u00a0c\r\n", {"a": ["b", "c"]}),
        ("a:\n\t- b: c\n\t\td: e\n", {"a": [{"b": "c", "d": "e"}]}),
        ("a: |\r  b\r\r  c\r", {"a": "b\n\nc\n"}),
        ('{"a": "\\ud83d\\udca7"}', {"a": "💧"}),
        ("a: &x {b: c}\nd: {<<: [*x, {b: e, f: g}]}", {"a": {"b": "c"}, "d": {"b": "c", "f": "g"}}),
        ("```yaml\na: b\n```\n", {"a": "b"}),
        ('{\n  // A remark\n  "a": "b"\n}', {"a": "b"}),
        ('{"a": [1, true, null]}', {"a": ["1", "true", None]}),
        ("---\na: &x {b: c}\nd: {<<: *x, e: f}\n", {"a": {"b": "c"}, "d": {"b": "c", "e": "f"}}),
        ("a: !!python/object/apply:os.getcwd []", {"a": []}),
    ],
)
def test_values_stay_as_they_were_typed(text, data):
    assert parse_yaml(text) == data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_is_read(tmp_path, encoding):
    (tmp_path / "case.yaml").write_bytes("note: Café § 7\n".encode(encoding))
    assert read_yaml(tmp_path / "case.yaml") == {"note": "Café § 7"}


@pytest.mark.parametrize(
    ("content", "field", "cause"),
    [
        (b"a: b\nc: [d\n", "line 3", "not valid YAML"),
        (b"a: b\na: c\n", "line 2", "given twice"),
        (b"a: b\n---\nc: d\n", None, "several documents"),
        (b"a: *b\n", "line 1", "Nothing above"),
        (b"a: &a [*a]\n", "line 1", "Nothing above"),
        (b"[a]: b\n", "line 1", "plain word"),
        (b"[" * 50 + b"]" * 50, "line 1", "nested more than"),
        (BOMB.encode(), "line 16", "more than 200,000 values"),
        (b"#" * 2_000_001, None, "larger than 2 MB"),
        (b"PK\x03\x04\x14\x00\x00\x00", None, "not a text file"),
        (b"a: \x1b[2J\n", None, "control character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_named_with_its_cause(tmp_path, content, field, cause):
    (path := tmp_path / "case.yaml").write_bytes(content)
    with pytest.raises(InputError, match=cause) as refusal:
        read_yaml(path)
    assert (refusal.value.file, refusal.value.field) == (str(path), field)


def test_a_long_line_of_unclosed_quotes_does_not_hang():
    assert parse_yaml("a: " + "\u201c, " * 100_000)["a"].count("\u201c") == 100_000
