"""One answer as XML or as JSON. The JSON is the XML without its root and without the names of repeated elements."""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from xml.etree.ElementTree import Element, SubElement, tostring

from django.http import HttpResponse

MEDIA_TYPES = {"xml": "text/xml", "json": "application/json"}
_ITEM_OF = {
    "attributes": "attribute",
    "endpoints": "endpoint",
    "errors": "error",
    "formats": "format",
    "service_requests": "request",
    "services": "service",
    "values": "value",
}
# XML 1.0, section 2.2: these cannot be written even as character references.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def respond(suffix: str, root: str, content: object, status: int = 200) -> HttpResponse:
    """In XML unless ``suffix`` asks for JSON."""
    plain = _plain(content)
    if suffix == "json":
        body = json.dumps(plain, ensure_ascii=False)
    else:
        body = '<?xml version="1.0" encoding="utf-8"?>\n' + tostring(_filled(Element(root), plain), "unicode")
    return HttpResponse(body, f"{MEDIA_TYPES.get(suffix, MEDIA_TYPES['xml'])}; charset=utf-8", status)


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if isinstance(value, str):
        return _NOT_XML.sub("\ufffd", "\n".join(value.splitlines())) or None
    return value


def _filled(element: Element, value: object) -> Element:
    if isinstance(value, dict):
        for name, item in value.items():
            _filled(SubElement(element, name), item)
    elif isinstance(value, list):
        for item in value:
            _filled(SubElement(element, _ITEM_OF[element.tag]), item)
    elif value is not None:
        element.text = value if isinstance(value, str) else json.dumps(value)
    return element
