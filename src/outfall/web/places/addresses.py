"""One spelling for an address, so that "12 Main St." and "12 main street" are known for the same place."""

import re

# The postal abbreviations of the words that are most often written both ways.
_SHORT = {
    **{"avenue": "ave", "av": "ave", "boulevard": "blvd", "circle": "cir", "court": "ct", "drive": "dr"},
    **{"highway": "hwy", "lane": "ln", "parkway": "pkwy", "place": "pl", "road": "rd", "route": "rte", "rt": "rte"},
    **{"square": "sq", "street": "st", "terrace": "ter", "trail": "trl", "turnpike": "tpke"},
    **{"north": "n", "south": "s", "east": "e", "west": "w"},
}


def address_key(address: str) -> str:
    return " ".join(_SHORT.get(word, word) for word in re.sub(r"[.,\0]", " ", address.casefold()).split())
