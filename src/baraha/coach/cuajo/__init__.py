"""Reasons in Cuajo: distance, live cards, money, and what the next player has shown."""

from baraha.coach.cuajo import discarding, receiving, secrets
from baraha.coach.points import Case
from baraha.core.i18n import N_, _
from baraha.core.views import Move
from baraha.cuajo import PACK, CuajoRules, CuajoView

NEEDS_COMPILER = False

_ADVICE = {
    ("draw", 0): N_("Draw from the stock"),
    ("take", 0): N_("Take the discard"),
    ("claim", 0): N_("Claim the card"),
    ("pass", 0): N_("Pass"),
    ("discard", 1): N_("Discard the {card}"),
    ("secret", 1): N_("Lay the {card} as a secret"),
    ("secret", 2): N_("Lay the {card} as a secret, with the {cover} as cover"),
}


def advice(move: Move) -> str:
    verb, *cards = move.split()
    return _(_ADVICE[verb, len(cards)], **dict(zip(("card", "cover"), map(PACK.name, cards), strict=False)))


def argue(case: Case, view: CuajoView, move: Move, rival: Move | None) -> None:
    if view.phase != "discard":
        receiving.argue(case, view, move)
    elif move.startswith("secret"):
        secrets.argue(case, view, move, rival)
    else:
        discarding.argue(case, view, move, rival)
        if rival is None or rival.startswith("secret"):
            secrets.argue_against(case, view, rival)


def trifle(rules: CuajoRules) -> float:
    """A tenth of what a win pays on average at this table's prices, and at least a cent."""
    ways = (rules.porbis, rules.self_drawn, rules.both_pairs, rules.sowee_pair, rules.bounit_pair, rules.no_pair)
    return max(1.0, sum(ways) / len(ways) / 10)


def amount(rules: CuajoRules, loss: float) -> str:
    return rules.amount(round(loss))


def cost(rules: CuajoRules, best: float, played: float) -> str:
    return _("On average it costs about {amount}.", amount=amount(rules, best - played))
