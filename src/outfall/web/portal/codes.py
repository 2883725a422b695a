"""The code in a link. It follows from a stored seed and the site's secret key, which is not in the database."""

from django.utils.crypto import salted_hmac

# Crockford's Base32, which has no letter that could be taken for a digit.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 16
_MISTYPED = str.maketrans("OIL", "011", "-.")


def code_for(seed: str) -> str:
    """80 bits, in four groups of four."""
    secret = salted_hmac("outfall.portal.code", seed, algorithm="sha256").digest()
    letters = "".join(_ALPHABET[byte % 32] for byte in secret[:_LENGTH])
    return "-".join(letters[at : at + 4] for at in range(0, _LENGTH, 4))


def lookup_for(typed: str) -> str:
    """What a link is found by, however its code was typed."""
    code = "".join(typed.upper().translate(_MISTYPED).split())
    return salted_hmac("outfall.portal.lookup", code, algorithm="sha256").hexdigest()
