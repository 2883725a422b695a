"""Answering with a file that was just made. One that is kept goes through ``files.views``."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def as_file(content: bytes | str, name: str, media_type: str, *, inline: bool = False) -> HttpResponse:
    disposition = content_disposition_header(not inline, name)
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition})
