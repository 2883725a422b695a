"""Finding people's details and words in text, however they were capitalized, accented or punctuated."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from outfall.documents.text import clean

WITHHELD = "[withheld]"
QUOTED_WORDS = 6
"""So many words in a row are a quotation. So is a whole sentence of half as many."""

_GAP = r"[\W_]*"
_START, _END = r"(?<![a-z])", r"(?:['’]?s)?(?![a-z])"
_NOT_NAMES = {"mr", "mrs", "ms", "miss", "dr", "jr", "sr", "the", "and", "of", "at", "inc", "llc", "co"}
_HASH = re.compile(r"\b[0-9a-f]{64}\b|\[withheld\]")

Span = tuple[int, int]


class Withholder:
    """Withholds ``names``, ``phones``, ``emails``, quotations from ``statements``, and ``further`` words.

    One word of a name is withheld too, except where that would itself give the name away: inside a ``spared`` phrase,
    such as a party of the same surname, or where it is used as an ``ordinary`` word, as "may" and "May 4" are.
    """

    def __init__(
        self,
        *,
        names: Iterable[str] = (),
        phones: Iterable[str] = (),
        emails: Iterable[str] = (),
        statements: Iterable[str] = (),
        further: Iterable[str] = (),
        spared: Iterable[str] = (),
        ordinary: Collection[str] = (),
    ) -> None:
        whole: list[str] = []
        parts: set[str] = set()
        for name in names:
            words = [word for word in words_of(name) if word not in _NOT_NAMES]
            whole += [_phrase(words), _phrase([words[-1], *words[:-1]])] if len(words) > 1 else []
            parts.update(word for word in words if (len(word) > 1 or not word.isascii()) and not word.isdigit())
        for email in filter(None, emails):
            whole.append(_phrase(words_of(email)))
        for text in further:
            whole += [_phrase(words)] if (words := words_of(text)) else []
            whole += _numbers(text) if not re.search(r"[^\W\d]", text) else []
        whole += [pattern for phone in phones for pattern in _numbers(phone)]
        self._whole = [re.compile(pattern) for pattern in whole]
        # A long name is also found run together with others, as in a file's name or an e-mail address.
        self._parts = [
            (re.compile(word if len(word) > 5 and word not in ordinary else _phrase([word])), word in ordinary)
            for word in map(re.escape, parts)
        ]
        self._spared = [re.compile(_phrase(words)) for text in spared if (words := words_of(text))]
        self._quotations = {run for text in statements for run in _runs(text)}

    def finds(self, text: str) -> bool:
        return bool(self._spans(clean(text)))

    def apply(self, text: str) -> str:
        text = clean(text)
        pieces: list[str] = []
        at = 0
        for start, end in sorted(self._spans(text)):
            if not pieces or text[at:start].strip(" ,."):
                pieces += [text[at:start], WITHHELD]
            at = max(at, end)
        return "".join([*pieces, text[at:]])

    def _spans(self, text: str) -> list[Span]:
        folded, places = _folded(text)
        found = [match.span() for pattern in self._whole for match in pattern.finditer(folded)]
        found += self._quoted(folded)
        spared = [match.span() for pattern in self._spared for match in pattern.finditer(folded)]
        for pattern, is_ordinary in self._parts:
            for match in pattern.finditer(folded):
                plain = text[places[match.start()]].islower() or re.match(r" \d", folded[match.end() :])
                if not (is_ordinary and plain) and not _inside(match.span(), spared):
                    initial = re.search(r"(?<![\w.])[a-z]\. ?$", folded[max(match.start() - 4, 0) : match.start()])
                    found.append((match.start() - (len(initial[0]) if initial else 0), match.end()))
        hashes = [match.span() for match in _HASH.finditer(folded)]
        return [(places[start], places[end - 1] + 1) for start, end in found if not _inside((start, end), hashes)]

    def _quoted(self, folded: str) -> Iterator[Span]:
        found = list(re.finditer(r"[^\W_]+", folded))
        words = tuple(match[0] for match in found)
        for length in {len(run) for run in self._quotations}:
            for at in range(len(words) - length + 1):
                if words[at : at + length] in self._quotations:
                    yield found[at].start(), found[at + length - 1].end()


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", _folded(clean(text))[0])


def _folded(text: str) -> tuple[str, list[int]]:
    """``text`` in small letters without accents, and where in it each of those came from."""
    if text.isascii():
        return text.lower(), list(range(len(text)))
    pairs = [
        (point, place)
        for place, character in enumerate(text)
        for point in unicodedata.normalize("NFKD", character).casefold()
        if not unicodedata.combining(point)
    ]
    return "".join(point for point, _ in pairs), [place for _, place in pairs]


def _phrase(words: list[str]) -> str:
    start = r"(?<!\d)" if words[0][0].isdigit() else _START if words[0].isascii() else ""
    end = r"(?!\d)" if words[-1][-1].isdigit() else _END if words[-1].isascii() else ""
    return start + _GAP.join(map(re.escape, words)) + end


def _numbers(phone: str) -> Iterator[str]:
    """Each number in a phone field, with or without its area code. The field may hold two, or an extension."""
    local = re.findall(r"\d{3}\W{0,3}\d{4}(?!\d)", phone) or [phone]
    for digits in (re.findall(r"\d", number)[-7:] for number in local):
        if len(digits) >= 4:
            yield r"(?<!\d)(?:(?:\+?1[\W_]{0,2})?\(?\d{3}[\W_]{0,3})?" + r"[\W_]{0,3}".join(digits) + r"(?!\d)"


def _runs(statement: str) -> Iterator[tuple[str, ...]]:
    words = tuple(words_of(statement))
    yield from (words[at : at + QUOTED_WORDS] for at in range(len(words) - QUOTED_WORDS + 1))
    for sentence in re.split(r"[.!?\n]+", statement):
        if QUOTED_WORDS // 2 <= len(short := tuple(words_of(sentence))) < QUOTED_WORDS:
            yield short


def _inside(span: Span, others: Iterable[Span]) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in others)
