"""The player's language, and the gettext catalogues behind it.

The language belongs to the running task, so one server answers each player in their own.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

LOCALE = Path(__file__).parent.parent / "locale"


class Voice(NamedTuple):
    """How to speak to one player. With `table_names` the king of coins is `hari oros` in any language."""

    language: str = "en"
    table_names: bool = False


ENGLISH = Voice()
voice: ContextVar[Voice] = ContextVar("voice", default=ENGLISH)


@contextmanager
def speaking(language: str, table_names: bool = False) -> Iterator[None]:
    """Write every message inside the block in `language`."""
    token = voice.set(Voice(language, table_names))
    try:
        yield
    finally:
        voice.reset(token)


@cache
def languages() -> tuple[str, ...]:
    """The codes of English and of every language that has a catalogue."""
    return ("en", *sorted(path.stem for path in LOCALE.glob("*.po")))


@cache
def catalogue(language: str) -> dict[str, str]:
    """Each English message, singular or plural, with its translation."""
    if language not in languages()[1:]:
        return {}
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    translations: dict[str, str] = {}
    with (LOCALE / f"{language}.po").open("rb") as file:
        for message in read_po(file):
            if not message.id or message.fuzzy or not message.string:
                continue
            if isinstance(message.id, str):
                translations[message.id] = str(message.string)
            else:
                translations.update(form for form in zip(message.id, message.string, strict=True) if form[1])
    return translations


def _(message: str, /, **values: object) -> str:
    """Translate a message and fill in its {placeholders}."""
    text = catalogue(voice.get().language).get(message) or message
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate the form that fits `n`, which also fills in {n}."""
    return _(singular if n == 1 else plural, n=n, **values)


def is_you(name: str) -> bool:
    """Whether a name stands for the reader. Many languages then need another sentence, not only another word."""
    return name in ("You", _("You"))


def listed(names: Iterable[str]) -> str:
    """One or more names as a phrase: `Maya, Kalabaw and Agila`."""
    *others, last = names
    return _("{names} and {name}", names=", ".join(others), name=last) if others else last


def N_(message: str) -> str:
    """Mark a message that is translated later, where it is shown."""
    return message
