"""Records: a hand as versioned JSON, and the seal that commits a server to a deal."""

import hashlib
import json
import secrets
from collections.abc import Mapping
from typing import Annotated, Any, BinaryIO

import msgspec

from baraha.core.errors import BadRecord, quoted
from baraha.core.i18n import _
from baraha.core.rules import Value

FORMAT = 1
MAX_BYTES = 1_000_000
"""About thirty times the longest hand that the rules allow."""


class Seal(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`hash` is shown before play. `salt`, which opens it, is kept back until the hand is over."""

    hash: str
    salt: str


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A record whose shape has been checked. Replaying it checks the rest."""

    format: int
    game: str
    rules: dict[str, Value]
    dealer: int
    deal: dict[str, str | list[str | list[str]]]
    moves: list[str]
    names: list[Annotated[str, msgspec.Meta(max_length=100)]] | None = None
    seal: Seal | None = None


def seal_deal(record: Mapping[str, Any], salt: str | None = None) -> Seal:
    """Seal the game, rules, dealer and deal of `hand.record()`, with a fresh salt unless one is given."""
    salt = secrets.token_hex(16) if salt is None else salt
    sealed = {key: record[key] for key in ("game", "rules", "dealer", "deal")} | {"salt": salt}
    text = json.dumps(sealed, sort_keys=True, separators=(",", ":"))
    return Seal(hashlib.sha256(text.encode()).hexdigest(), salt)


def read_json(source: str | bytes | BinaryIO) -> Any:
    """The JSON data in a text or an open file, of which no more than `MAX_BYTES` is ever read."""
    text = source if isinstance(source, str | bytes) else source.read(MAX_BYTES + 1)
    if len(text) > MAX_BYTES:
        raise BadRecord(_("This is too large to be a record: the limit is {limit} bytes.", limit=f"{MAX_BYTES:,}"))
    if not text.strip():
        raise BadRecord(_("The record is empty."))
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise BadRecord(_("This is nested too deeply to be a record.")) from None
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise BadRecord(_("The record is cut short or is not JSON (line {line}, column {column}).", **place)) from None
    except ValueError:
        raise BadRecord(_("The record is not JSON text in UTF-8.")) from None


def read_record(source: object) -> Record:
    """Check the shape of a record, given as data, as JSON text or as a file opened in binary mode."""
    if isinstance(source, Record):
        return source
    data = read_json(source) if isinstance(source, str | bytes) or hasattr(source, "read") else source  # type: ignore[arg-type]
    if isinstance(data, Mapping) and data.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        facts = {"found": quoted(data["format"]), "known": FORMAT}
        raise BadRecord(_("The record has format {found}, and this version of Baraha reads format {known}.", **facts))
    try:
        return msgspec.convert(data, Record, strict=False)  # other tools write 1 as 1.0 or "1"
    except (msgspec.ValidationError, UnicodeError) as error:
        detail = repr(str(error)[:200])[1:-1]
        raise BadRecord(_("This is not a Baraha record: {detail}.", detail=detail)) from None
