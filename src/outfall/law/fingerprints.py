"""The text in which a rulebook is stored, and the hash by which it is known."""

import json
from hashlib import sha256
from typing import Any


def as_stored(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":"))


def fingerprint(data: dict[str, Any]) -> str:
    return sha256(as_stored(data).encode()).hexdigest()
