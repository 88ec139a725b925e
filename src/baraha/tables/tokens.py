"""Ids, short codes, seat tokens and link keys. Tokens and keys are stored only as hashes."""

import hashlib
import hmac
import re
import secrets

from baraha.core.cards import tidy

# Crockford's base 32: nothing in it can be misheard or misread as something else in it.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_ID = re.compile(r"[0-9a-z]{20}")


def _random(length: int) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in secrets.token_bytes(length))


def new_id() -> str:
    """100 random bits, in letters and digits only, which no chat app trims from the end of a link."""
    return _random(20).lower()


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_code() -> str:
    return _random(8)


def read_code(text: str) -> str:
    """A short code as it is stored, from however it was typed."""
    return re.sub(r"[^0-9A-Z]", "", tidy(text[:100]).upper()).translate(_LOOK_ALIKES)


def show_code(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def new_token() -> str:
    return secrets.token_hex(20)


def link_key(token: str) -> str:
    """The key of a seat's private link. It follows from the token, so asking twice does not spoil a saved link."""
    return hmac.new(token.encode(), b"link", "sha256").hexdigest()[:40]


def hashed(secret: str | None) -> str | None:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest() if secret else None
