"""A good sample with a part changed, cut, repeated or of the wrong type."""

import copy
import re
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile, ZipInfo

FIGURES = [
    *("0", "-1", "00", "0.0", "1e308", "1e-320", "1e999", "1e99", "1e-99", "nan", "inf", "-inf", "9" * 25, "9" * 400),
    *("9" * 5000, "0." + "0" * 400 + "1", "9999999999", "0.000001", "1,", ",", ".", "1.2.3", "1,2,3", "²", "٣", "½"),
    *("2199-12-31", "1900-01-01", "0000-00-00", "2/30/2026", "24:60", "+99:99", "10000 years", "10000 months"),
]
MARKS = [
    *"\0\t\n\r\x0c\x1a\x85\xa0\u2028\ufeff\u201c\u0130ß💧 \"'\\/:;,.=%&*!?#@|<>()[]{}-+$",
    *("", "%00", "%ff", "&#0;", "{0}", "{x", "[x]", "<<: ", "\\ud800", "\\0", "null", "..", "x" * 300),
]
SHAPES = [None, "", [], {}, [[]], [None], [{}], {"": None}, ["x", ["y"]], {"x": {"y": "1"}}, "true", "x"]
_TOKEN = re.compile(r"[\d.]+|[^\W\d]+|.", re.S)


def text(random, sample):
    parts = sample.splitlines(keepends=True) if "\n" in sample and random.random() < 0.25 else _TOKEN.findall(sample)
    for _ in range(random.choice([1, 1, 2, 4])):
        figures = [at for at, part in enumerate(parts) if part[:1].isdigit()]
        if figures and random.random() < 0.35:
            parts[random.choice(figures)] = random.choice(FIGURES)
        else:
            parts = _spliced(random, parts, [random.choice(MARKS + FIGURES)])
    return "".join(parts)


def saved(random, sample):
    content = text(random, sample).encode(random.choice(["utf-8"] * 5 + ["utf-8-sig", "utf-16", "cp1252"]), "replace")
    return binary(random, content) if random.random() < 0.1 else content


def binary(random, sample):
    if not sample or random.random() < 0.3:
        return _spliced(random, sample, random.randbytes(4))
    content = bytearray(sample)
    for _ in range(random.choice([1, 2, 8])):
        content[random.randrange(len(content))] = random.choice([0, 1, 127, 255, random.randrange(256)])
    return bytes(content)


def zipped(random, sample):
    """Mostly a sound zip with a damaged member, since a checksum would stop any other at the door."""
    if random.random() < 0.3:
        return binary(random, sample)
    with ZipFile(BytesIO(sample)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    content = members.pop(name := random.choice(list(members)))
    if random.random() < 0.9:
        members[name] = binary(random, content) if b"\0" in content else text(random, content.decode()).encode()
    return zip_of(members)


def data(random, sample):
    """Mappings, lists, text and nulls, as a YAML file gives them."""
    root = [copy.deepcopy(sample)]
    for _ in range(random.choice([1, 1, 2])):
        places = list(_places(root))
        (holder, key), (other, its_key) = random.choice(places), random.choice(places)
        value, borrowed = holder[key], copy.deepcopy(other[its_key])
        match random.randrange(7):
            case 0 if holder is not root:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[random.choice([str(its_key), text(random, key)])] = holder.pop(key)
            case 1 if holder is not root:
                holder.insert(key, copy.deepcopy(value))
            case 2:
                holder[key] = copy.deepcopy(random.choice([*SHAPES, [value], {"x": value}]))
            case 3 | 4 if isinstance(value, str):
                holder[key] = text(random, value)
            case 5:
                holder[key] = random.choice(FIGURES)
            case _:
                holder[key] = borrowed
    return root[0]


def zip_of(members, compression=ZIP_STORED):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(ZipInfo(name), member, compression)
    return content.getvalue()


def _places(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from _places(value)


def _spliced(random, parts, stray):
    start, other = random.randint(0, len(parts)), random.randint(0, len(parts))
    end = start + random.choice([1, 1, 2, 5])
    before, piece, after = parts[:start], parts[start:end], parts[end:]
    ways = [stray, stray + piece, piece[:0], piece * 2, piece * 40, parts[other : other + 1], piece[::-1]]
    return random.choice([before, piece + after, *(before + way + after for way in ways)])
