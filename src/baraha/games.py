"""The registry of games, and the entry points that start from a game's name."""

from typing import Literal, overload

from baraha import cuajo, pekwa
from baraha.core.cards import tidy
from baraha.core.deal import Seed
from baraha.core.errors import BadOption, BadRecord, BarahaError, IllegalMove, quoted, suggestion
from baraha.core.game import Game
from baraha.core.hand import Hand
from baraha.core.i18n import _
from baraha.core.match import Match
from baraha.core.record import read_record, seal_deal
from baraha.core.rules import Rules

GAMES: dict[str, Game[Rules, Hand]] = {"cuajo": cuajo.GAME, "pekwa": pekwa.GAME}


def find_game(name: object) -> Game[Rules, Hand]:
    game = (GAMES.get(name) or GAMES.get(tidy(name))) if isinstance(name, str) else None
    if game is None:
        raise BadOption(_("There is no game {game}.", game=quoted(name)) + " " + suggestion(name, GAMES))
    return game


@overload
def new_hand(
    game: Literal["cuajo"], *, dealer: int = 0, seed: Seed = None, deal: object = None, **options: object
) -> cuajo.CuajoHand: ...
@overload
def new_hand(
    game: Literal["pekwa"], *, dealer: int = 0, seed: Seed = None, deal: object = None, **options: object
) -> pekwa.PekwaHand: ...
@overload
def new_hand(game: str, *, dealer: int = 0, seed: Seed = None, deal: object = None, **options: object) -> Hand: ...
def new_hand(game: str, *, dealer: int = 0, seed: Seed = None, deal: object = None, **options: object) -> Hand:
    """Deal a hand. The cards are `deal`, or else shuffled from `seed`, or else from the OS."""
    found = find_game(game)
    return found.new_hand(found.rules(options), dealer, seed, deal)


def new_match(
    game: str, *, hands: int | None = None, dealer: int | None = None, seed: Seed = None, **options: object
) -> Match:
    """Start a match of `hands` hands: by default 8 of Cuajo, and one for each player of Pekwa."""
    found = find_game(game)
    return Match(found, found.rules(options), hands, dealer, seed)


def replay(record: object) -> Hand:
    """The hand in a record, finished or not, with every move and any seal checked.

    The record is the data from `hand.record()`, its JSON text, or a file opened in binary mode.
    """
    read = read_record(record)
    try:
        game = find_game(read.game)
        hand = game.new_hand(game.rules(read.rules), read.dealer, deal=read.deal)
    except BarahaError as error:
        raise BadRecord(_("The record cannot be dealt. {reason}", reason=error)) from None
    if read.names is not None and len(read.names) != hand.rules.seats:
        raise BadRecord(_("The record needs one name for each of the {players} players.", players=hand.rules.seats))
    if read.seal and seal_deal(hand.record(), read.seal.salt).hash != tidy(read.seal.hash):
        raise BadRecord(_("The deal does not match its seal: it is not the one that was sealed before play."))
    for number, move in enumerate(read.moves, 1):
        try:
            hand.play(move)
        except IllegalMove as error:
            facts = {"number": number, "move": quoted(move), "reason": error}
            raise BadRecord(_("Move {number} of the record, {move}, cannot be played: {reason}", **facts)) from None
    return hand
