"""Packs of cards: their texts, their names, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from baraha.core.errors import BadCard, quoted
from baraha.core.i18n import _, voice

Card: TypeAlias = str
"""A card is its text, rank then suit: `Ko`, `10h`."""

Cards: TypeAlias = str | Iterable[str]
"""Cards as a sequence, or as one text."""

MAX_TEXT = 10_000

_BREAKS = re.compile(r"[,;\r\n]+")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\ufe0e\ufe0f"))  # byte-order mark, zero-width space, emoji selectors
_LINKS = frozenset({"the", "of", "de", "ng", "na"})


class Symbol(NamedTuple):
    """A rank or a suit: its letter, its name, its name at a Filipino table, and other ways to write it."""

    letter: str
    name: str
    table_name: str
    spellings: str = ""

    def words(self) -> list[str]:
        return [self.letter.casefold(), self.name, self.table_name, *self.spellings.split()]

    def spoken(self) -> str:
        return self.table_name if voice.get().table_names else _(self.name)


def tidy(text: str) -> str:
    """Text without letter case, look-alike forms or invisible marks."""
    return unicodedata.normalize("NFKC", text).translate(_UNSEEN).casefold().strip()


class Pack:
    """A pack. A card's number, which the kernels use, is its place in `cards`."""

    def __init__(self, ranks: Sequence[Symbol], suits: Sequence[Symbol], cards: Iterable[Card], copies: int) -> None:
        self.ranks = {rank.letter: rank for rank in ranks}
        self.suits = {suit.letter: suit for suit in suits}
        self.cards = tuple(cards)
        self.copies = copies
        self.size = len(self.cards) * copies
        self.numbers = {card: number for number, card in enumerate(self.cards)}
        self._rank_words = {word: rank.letter for rank in ranks for word in rank.words()}
        self._suit_words = {word: suit.letter for suit in suits for word in suit.words()}

    def name(self, card: Card) -> str:
        """The card in words, such as `king of coins`."""
        rank, suit = self.ranks[card[:-1]].spoken(), self.suits[card[-1]].spoken()
        return f"{rank} {suit}" if voice.get().table_names else _("{rank} of {suit}", rank=rank, suit=suit)

    def texts(self, numbers: Iterable[int]) -> tuple[Card, ...]:
        return tuple([self.cards[number] for number in numbers])

    def read(self, cards: Cards) -> list[int]:
        """The numbers of loosely typed cards, in the order given."""
        if isinstance(cards, str):
            return self._read_text(cards)
        if not isinstance(cards, Iterable) or isinstance(cards, bytes):
            raise self._unknown(cards)
        numbers: list[int] = []
        for card in cards:
            if not isinstance(card, str):
                raise self._unknown(card)
            if card in self.numbers:
                numbers.append(self.numbers[card])
            else:
                numbers += self._read_text(card)
            if len(numbers) > MAX_TEXT:
                raise BadCard(_("That is far too long for a list of cards."))
        return numbers

    def read_one(self, card: str) -> int:
        numbers = self.read([card])
        if len(numbers) != 1:
            raise BadCard(_("Name exactly one card, not {text}.", text=quoted(card)))
        return numbers[0]

    def _read_text(self, text: str) -> list[int]:
        if len(text) > MAX_TEXT:
            raise BadCard(_("That is far too long for a list of cards."))
        clean = text.split()
        if all(word in self.numbers for word in clean):
            return [self.numbers[word] for word in clean]
        numbers = []
        for phrase in _BREAKS.split(tidy(text)):
            words = [word for word in phrase.split() if word not in _LINKS]
            while words:
                word = words.pop(0)
                if words and word in self._rank_words and words[0] in self._suit_words:
                    rank, suit = word, words.pop(0)
                else:
                    rank, suit = word[:-1], word[-1]
                if rank not in self._rank_words or suit not in self._suit_words:
                    in_words = bool(words) and (word in self._rank_words or words[0] in self._suit_words)
                    raise self._unknown(f"{word} {words[0]}" if in_words else word)
                numbers.append(self.numbers[self._rank_words[rank] + self._suit_words[suit]])
        return numbers

    def _unknown(self, text: object) -> BadCard:
        return BadCard(
            _(
                "{text} is not a card. Write a rank ({ranks}), then a suit ({suits}).",
                text=quoted(text),
                ranks=" ".join(self.ranks),
                suits=", ".join(f"{letter} {suit.spoken()}" for letter, suit in self.suits.items()),
            )
        )
