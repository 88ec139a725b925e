"""What a phone may ask of a pad, and the change that each request makes.

Every edit says which version its writer had `seen`, and is refused if what it touches has changed since. The very
same edit twice, from one phone or from two, is one edit.
"""

import hashlib
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from baraha.core.errors import BadHand, BadOption, BarahaError
from baraha.core.i18n import _
from baraha.core.match import Match
from baraha.games import find_game
from baraha.pads.entries import Change, Entry, Scored, Setup, Written
from baraha.pads.pad import Pad
from baraha.pads.words import describe
from baraha.tables.chat import read_name
from baraha.tables.errors import Conflict, NotFound
from baraha.tables.opening import rules_for


class _Edit(Written, frozen=True, tag=str.lower):
    seen: int


class Add(_Edit, frozen=True):
    """End the hand being played. Its entry takes the place of whatever was noted during it."""

    entry: Entry


class Correct(_Edit, frozen=True):
    hand: int
    entry: Entry


class Remove(_Edit, frozen=True):
    hand: int


class Restore(_Edit, frozen=True):
    hand: int


class Note(_Edit, frozen=True):
    """Set a seat's secrets or passes in the hand being played."""

    seat: int
    count: int


class Configure(_Edit, frozen=True):
    """Change the names, the length, the first dealer or the house rules. New rules score every hand again."""

    setup: Setup


Edit: TypeAlias = Add | Correct | Remove | Restore | Note | Configure


def fingerprint(edit: Edit) -> str:
    return hashlib.sha256(msgspec.json.encode(edit, order="deterministic")).hexdigest()[:32]


def read_setup(setup: Setup, name_length: int) -> Setup:
    """A checked setup, with every option spelt out and the first dealer drawn."""
    game = find_game(setup.game)
    rules = rules_for(game, setup.options, len(setup.names))
    if len(setup.names) != rules.seats:
        raise BadOption(_("Give one name for each of the {players} players.", players=rules.seats))
    names = tuple(read_name(name, name_length) for name in setup.names)
    for seat, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:seat]):
            raise BadOption(_("Two players are called {name}. Add a letter to tell them apart.", name=name))
    return Setup(game.name, names, rules.options(), setup.hands, Match(game, rules, setup.hands, setup.dealer).dealer)


def decide(pad: Pad, edit: Edit, name_length: int) -> Change:
    if not 1 <= edit.seen <= pad.version:
        raise Conflict("pad_changed", _("The pad is not as this phone last saw it. Check it, then save again."))
    match edit:
        case Add():
            return _add(pad, edit)
        case Note():
            return _note(pad, edit)
        case Configure():
            return _configure(pad, edit.seen, read_setup(edit.setup, name_length))
        case Correct():
            return _put(pad, edit, pad.score(edit.entry))
    return _put(pad, edit, replace(_hand(pad, edit.hand), removed=isinstance(edit, Remove)))


def _hand(pad: Pad, hand_id: int) -> Scored:
    if hand_id not in pad.hands:
        raise NotFound("no_hand", _("There is no such hand on this pad."))
    return pad.hands[hand_id]


def _check_room(pad: Pad) -> None:
    if pad.count()[0].is_over:
        raise Conflict("match_over", _("All the hands of this match are played. To go on, make the match longer."))


def _add(pad: Pad, edit: Add) -> Change:
    if pad.hand_added > edit.seen:
        message = _(
            "A hand has just been saved: {hand} If yours is a different one, save it again.",
            hand=describe(pad, pad.hands[len(pad.hands)]),
        )
        raise Conflict("hand_added", message)
    if max(pad.setup_changed, *pad.noted_changed.values(), 0) > edit.seen:
        raise Conflict("pad_changed", _("Another phone has just changed the pad. Check this hand, then save again."))
    _check_room(pad)
    hand = pad.score(replace(edit.entry, noted=edit.entry.noted or pad.noted))
    return Change(noted=(0,) * pad.rules.seats, hands={len(pad.hands) + 1: hand})


def _put(pad: Pad, edit: Correct | Remove | Restore, hand: Scored) -> Change:
    before = _hand(pad, edit.hand)
    if pad.hand_changed[edit.hand] > edit.seen and before != hand:
        if before.removed:
            raise Conflict("hand_changed", _("Another phone has just removed this hand. Save again to put it back."))
        message = _(
            "Another phone has just changed this hand: {hand} Try again to overrule that.", hand=describe(pad, before)
        )
        raise Conflict("hand_changed", message)
    if before.removed and not hand.removed:
        _check_room(pad)
        hand = pad.score(hand.entry)  # the rules may have changed while it was out
    return Change(hands={edit.hand: hand})


def _note(pad: Pad, edit: Note) -> Change:
    seat = pad.rules.check_seat(edit.seat)
    if pad.hand_added > edit.seen:
        raise Conflict("hand_added", _("That hand has just been saved on another phone. Check it below."))
    if pad.noted_changed.get(seat, 0) > edit.seen and pad.noted[seat] != edit.count:
        message = _("Another phone has just changed the count for {name}. Check it.", name=pad.setup.names[seat])
        raise Conflict("pad_changed", message)
    _check_room(pad)
    pad.check_count(edit.count)
    return Change(noted=(*pad.noted[:seat], edit.count, *pad.noted[seat + 1 :]))


def _configure(pad: Pad, seen: int, setup: Setup) -> Change:
    if pad.setup_changed > seen:
        message = _("Another phone has just changed the names or rules. Save again to use yours instead.")
        raise Conflict("setup_changed", message)
    if setup.game != pad.setup.game or len(setup.names) != pad.rules.seats:
        raise BadOption(_("For another game or another number of players, start a new pad."))
    match, rows = pad.count()
    if setup.hands is not None and setup.hands < len(match.results) + any(pad.noted):
        message = _("The match cannot be shorter than its {n} hands so far.", n=len(match.results) + any(pad.noted))
        raise BadOption(message)
    after, hands = Pad(setup), {}
    for row in rows if after.rules != pad.rules else ():
        if not row.hand.removed:
            try:
                hand = after.score(row.hand.entry)
            except BarahaError as error:
                facts = {"number": row.number, "reason": error}
                raise BadHand(_("Hand {number} does not fit these rules. {reason}", **facts)) from None
            if hand != row.hand:
                hands[row.id] = hand
    return Change(setup, hands=hands)
