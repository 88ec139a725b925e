"""The last lesson of each game: a whole hand against easy bots, in which every legal move is accepted."""

from collections.abc import Callable, Generator
from itertools import count
from typing import Any

from baraha import bots
from baraha.coach.lessons.practice import Practice
from baraha.coach.lessons.steps import End, Play, Script, Step
from baraha.core.i18n import _, ngettext
from baraha.cuajo import CuajoHand, CuajoView, distance
from baraha.pekwa import PekwaHand, PekwaView


def _play_out(table: Practice[Any], words: Callable[[Any], tuple[str, str]]) -> Generator[Step, str, None]:
    others = bots.bot("easy", table.seed).choose
    while not table.hand.is_over:
        view = table.view()
        yield Play(*words(view), right=view.legal_moves)
        table.wait(others)


def of_cuajo(table: Practice[CuajoHand]) -> Script:
    # A first hand should be short and hopeful, so the pack is shuffled until the learner starts ahead.
    for attempt in count():
        hand = table.game.new_hand(table.rules, 0, f"{table.seed} {attempt}")
        mine, *theirs = (distance(hand.cards(seat)) for seat in range(table.rules.seats))
        if 1 < mine < min(theirs):
            break
    table.show(hand)
    yield from _play_out(table, _cuajo_words)
    winner = table.view().result.winner
    if winner == table.seat:
        return End(_("You won your first hand of Cuajo! You are ready for the family table."))
    if [table.seat, winner] in map(list, table.rules.sides):
        return End(_("Your partner went out, so your side wins. You have played a whole hand of Cuajo!"))
    return End(_("No win this time, but you have played a whole hand of Cuajo. You are ready for the family table."))


def _cuajo_words(view: CuajoView) -> tuple[str, str]:
    if not view.events:
        text = _("This hand is for real. You dealt, so you discard first. Tap the light bulb for a hint.")
        return text, _("Discard a card that you do not need.")
    if view.phase == "offer":
        return _("That is the card that you were waiting for!"), _("Claim it and win.")
    if view.purro[0]:
        text = _("You are purro. Draw, take or claim your last card to win.")
    elif view.penalties[0]:
        text = _("You lost purro, so you cannot go out just yet. Use the time to mend your hand.")
    else:
        text = ngettext(
            "You are {n} card from going out.", "You are {n} cards from going out.", distance(view.cards, view.secrets)
        )
    if view.phase == "draw":
        return text, _("Take the discard if it helps, or draw.")
    if any(move.startswith("secret") for move in view.legal_moves):
        return text, _("You have a secret to lay!")
    return text, _("Discard a card that you do not need.")


def of_pekwa(table: Practice[PekwaHand]) -> Script:
    hands = (table.game.new_hand(table.rules, table.rules.seats - 1, f"{table.seed} {attempt}") for attempt in count())
    table.show(next(hand for hand in hands if len(hand.legal_moves()) > 1))
    yield from _play_out(table, _pekwa_words)
    if table.view().result.winner == table.seat:
        return End(_("You won your first hand of Pekwa! You are ready for the family table."))
    return End(_("No win this time, but you have played a whole hand of Pekwa. You are ready for the family table."))


def _pekwa_words(view: PekwaView) -> tuple[str, str]:
    if not view.events:
        return _("This hand is for real. Tap the light bulb for a hint."), _("Open a row.")
    text = ngettext("You have {n} card left.", "You have {n} cards left.", len(view.cards))
    if len(view.legal_moves) == 1:
        return text, _("Play the card that you must.")
    return text, _("Play the card that helps you most.")
