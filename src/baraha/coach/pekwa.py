"""Reasons in Pekwa: whose cards a play opens the way to."""

from typing import NamedTuple

from baraha.bots.levels import NORMAL
from baraha.bots.pekwa.policy import mask_of, state_of, worth
from baraha.coach.points import Case
from baraha.core.cards import Card
from baraha.core.i18n import N_, _
from baraha.core.kernel import bits, lowest
from baraha.core.views import Move
from baraha.pekwa import PACK, PekwaRules, PekwaView
from baraha.pekwa.kernel import FREES

NEEDS_COMPILER = True


class Play(NamedTuple):
    """What lies beyond a playable card, out to the end of its row; both ways, if it starts the row."""

    card: Card
    mine: int
    """How many of those cards are the player's own."""
    theirs: int
    far: Card | None
    """The last of the player's own, on the side where that needs most help."""
    between: int
    """How many cards of other players must be played before `far`."""
    opens: int
    """How many cards it lets other players play at once."""
    merit: int
    """The rule of thumb: steps toward the player's far cards, less the cards freed where the player has none."""


def advice(move: Move) -> str:
    return _("Pass") if move == "pass" else _("Play the {card}", card=PACK.name(move))


def argue(case: Case, view: PekwaView, move: Move, rival: Move | None) -> None:
    if move == "pass":
        case.add("stuck", N_("None of your cards can be played yet."))
    elif len(view.cards) == 1:
        case.add("last_card", N_("It is your last card, so you win the hand."))
    elif view.rules.opening_card and not view.played:
        case.add("opening", N_("At this table the hand must open with the {card}."), card=move)
    elif len(view.legal_moves) == 1:
        case.add("only_play", N_("It is the only card that you can play, and you may not pass while you can play."))
    else:
        plays = {card: survey(view, card) for card in view.legal_moves}
        if not any(play.mine for play in plays.values()):
            case.add("none_leads", N_("Nothing that you can play now leads to your other cards."))
        play = plays.pop(move)
        _describe(case, play)
        _compare(case, play, plays[rival] if rival else _most_telling(play, list(plays.values())))


def trifle(rules: PekwaRules) -> float:
    return 0.03 if rules.scoring == "wins" else 0.25


def amount(rules: PekwaRules, loss: float) -> str:
    return f"{loss:.0%}" if rules.scoring == "wins" else f"{loss:.1f}"


def cost(rules: PekwaRules, best: float, played: float) -> str:
    if rules.scoring == "wins":
        chances = {"best": amount(rules, best), "played": amount(rules, played)}
        return _("It cuts the chance of winning from about {best} to {played}.", **chances)
    return _("On average it costs about {amount} penalty points.", amount=amount(rules, best - played))


def survey(view: PekwaView, card: Card) -> Play:
    state, number = state_of(view), PACK.numbers[card]
    frees = state[FREES:]
    mine = theirs = between = opens = longest = 0
    far = None
    for first in bits(frees[number]):
        lane = [first]
        while frees[lane[-1]]:
            lane.append(lowest(frees[lane[-1]]))
        own = [step for step, held in enumerate(PACK.texts(lane), 1) if held in view.cards]
        mine, theirs, opens = mine + len(own), theirs + len(lane) - len(own), opens + (1 not in own)
        if own and (own[-1] - len(own), own[-1]) > (between, longest):
            longest, far, between = own[-1], PACK.cards[lane[own[-1] - 1]], own[-1] - len(own)
    return Play(card, mine, theirs, far, between, opens, worth(state, mask_of(view.cards), number, NORMAL))


def _most_telling(play: Play, others: list[Play]) -> Play:
    """The card that looks better than this one, if any does; or else the one that is most worth keeping."""
    best = max(others, key=lambda other: other.merit)
    return best if best.merit > play.merit else min(others, key=lambda other: other.merit)


def _describe(case: Case, play: Play) -> None:
    if play.far and play.between:
        case.add(
            "toward",
            N_("It leads toward your {far}, which is stuck behind {n} card that you do not hold."),
            N_("It leads toward your {far}, which is stuck behind {n} cards that you do not hold."),
            card=play.card,
            far=play.far,
            n=play.between,
        )
    elif play.far and play.opens:
        case.add("leads", N_("It clears the way to your own {far}."), card=play.card, far=play.far)
    elif play.far:
        case.add("follows", N_("You hold the next card too, so it opens nothing for anyone else."), card=play.card)
    elif play.theirs:
        case.add(
            "frees",
            N_("The {card} unblocks only {n} card, which another player holds."),
            N_("The {card} unblocks {n} cards, all held by other players."),
            card=play.card,
            n=play.theirs,
        )
    else:
        case.add("row_end", N_("The {card} ends its row, so it opens nothing for anyone else."), card=play.card)


def _compare(case: Case, play: Play, other: Play) -> None:
    if other.merit > play.merit:
        _concede(case, other)
    elif not other.far and other.theirs > (0 if play.far else play.theirs):
        case.add(
            "hold_back",
            N_("Hold back the {other}: it blocks {n} card, and that is not yours."),
            N_("Hold back the {other}: it blocks {n} cards, and none is yours."),
            other=other.card,
            n=other.theirs,
        )
    elif play.between and other.far and not other.between:
        message = N_("The {other} can wait: you need nobody's help to play your cards beyond it.")
        case.add("can_wait", message, other=other.card)
    elif play.between and not other.far:
        case.add("end_can_wait", N_("The {other} can wait: it only ends its row."), other=other.card)
    elif other.far and other.between < play.between:
        case.add(
            "less_urgent",
            N_("The {other} is less urgent: your {far} is stuck behind only {n} card."),
            N_("The {other} is less urgent: your {far} is stuck behind only {n} cards."),
            other=other.card,
            far=other.far,
            n=other.between,
        )
    elif other.opens > play.opens:
        case.add("other_opens", N_("The {other} would give another player a card to play."), other=other.card)
    else:
        case.is_decided = False
        if other.merit == play.merit:
            case.add("level", N_("By the rule of thumb, the {other} is just as good."), other=other.card)


def _concede(case: Case, other: Play) -> None:
    if other.far:
        message = N_("The rule of thumb would play the {other}, toward your {far}.")
        case.add("other_toward", message, against=True, other=other.card, far=other.far)
    elif other.theirs:
        case.add(
            "other_frees",
            N_("The rule of thumb would play the {other}, which unblocks only {n} card."),
            N_("The rule of thumb would play the {other}, which unblocks {n} cards."),
            against=True,
            other=other.card,
            n=other.theirs,
        )
    else:
        message = N_("The rule of thumb would play the {other}, which opens nothing for anyone else.")
        case.add("other_row_end", message, against=True, other=other.card)
