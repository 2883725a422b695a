"""A letter's words as each format takes them, so that the PDF and the Word file say the same."""

from collections.abc import Callable
from typing import Any

from outfall.documents.letter import Letter
from outfall.documents.text import blocks, lines
from outfall.readers.dates import MONTHS


def content(letter: Letter, shown: Callable[[str], str]) -> dict[str, Any]:
    """Plain lines and blocks, with every text that a user gave passed through ``shown``."""

    def many(*texts: str) -> list[str]:
        return [shown(line) for line in lines(*texts)]

    def one(text: str) -> str:
        return " ".join(many(text))

    head, day = letter.letterhead, letter.dated
    sections = [
        {
            "heading": one(section.heading),
            "boxed": section.boxed,
            "to_sign": many(*section.to_sign),
            "facts": [[one(label), many(value)] for label, value in section.facts if lines(value)],
            "blocks": [
                {"is_list": block.is_list, "lines": [shown(line) for line in block.lines]}
                for block in blocks(section.text)
            ],
        }
        for section in letter.sections
    ]
    return {
        "town": one(head.town),
        "department": one(head.department),
        "address": many(*head.address_lines),
        "contact": many(head.phone, head.email),
        "seal": bool(head.seal),
        "title": one(letter.title),
        "reference": one(letter.reference),
        "dated": f"{MONTHS[day.month - 1].title()} {day.day}, {day.year}",
        "delivery": many(letter.delivery),
        "recipient": many(*letter.recipient_lines),
        "facts": [[one(label), many(value)] for label, value in letter.facts if lines(value)],
        "sections": [
            one for one in sections if (one["heading"] or one["blocks"] or one["facts"]) and not one["to_sign"]
        ],
        "forms": [one for one in sections if one["to_sign"]],
        "closing": many(letter.closing),
        "signed": letter.signed,
        "signer": many(letter.signer_name),
        "signer_title": many(*letter.signer_title_lines),
        "copies": many(*letter.copies),
        "reply": letter.reply
        and {
            "heading": one(letter.reply.heading),
            "text": one(letter.reply.text),
            "address": letter.reply.address or "[The link and its QR code are added when the letter is issued.]",
            "qr": bool(letter.reply.address),
        },
        "record_of_service": letter.record_of_service,
        "draft": letter.draft,
    }
