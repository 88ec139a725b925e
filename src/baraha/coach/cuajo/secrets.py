"""Reasons to lay a secret or to keep it, and for the choice of a cover."""

from baraha.coach.cuajo.outlook import best_after
from baraha.coach.points import Case
from baraha.core.i18n import N_
from baraha.core.views import Move
from baraha.cuajo import CuajoView, analyze_view


def argue(case: Case, view: CuajoView, move: Move, rival: Move | None) -> None:
    message = N_("Each opponent pays you {cents} at once, whoever wins the hand.")
    case.add("secret_pays", message, cents=view.rules.secret)
    after = best_after(view, move)
    if after is None:
        case.add("secret_wins", N_("It leaves you with nothing but kings, so you go out."))
        return
    before = analyze_view(view).discards[0].distance
    if after.distance > before:
        message = N_("But it ties up cards: after your discard you would be {after} short of going out, not {before}.")
        case.add("secret_costs", message, against=True, before=before, after=after.distance)
    else:
        case.add("secret_free", N_("It leaves you no further from going out."))
    if cover := move.split()[2:]:
        if cover[0].startswith("K"):
            case.add("king_cover", N_("A king is a safe cover, as you could never discard it anyway."), cover=cover[0])
        elif view.cards.count(cover[0]) > 1:
            case.add("spare_cover", N_("One {cover} is the cover, and still counts in your hand."), cover=cover[0])
        else:
            message = N_("The {cover} still counts in your hand, but you can discard it only when nothing else can go.")
            case.add("cover", message, cover=cover[0])


def argue_against(case: Case, view: CuajoView, rival: Move | None) -> None:
    """Say what a discard passes up, if a secret could be laid first."""
    secrets = [rival] if rival else [move for move in view.legal_moves if move.startswith("secret")]
    if not secrets:
        return
    distances = {move: after.distance if (after := best_after(view, move)) else 0 for move in secrets}
    move = min(secrets, key=distances.__getitem__)
    card, before, after_laying = move.split()[1], analyze_view(view).discards[0].distance, distances[move]
    if after_laying > before:
        message = N_("Laying the {card} as a secret would leave you {after} cards short of going out, not {before}.")
        case.add("secret_kept", message, card=card, before=before, after=after_laying)
    else:
        message = N_("You could first lay the {card} as a secret, for {cents} from each opponent.")
        case.add("secret_missed", message, against=True, card=card, cents=view.rules.secret)
