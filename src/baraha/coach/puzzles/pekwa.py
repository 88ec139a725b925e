"""Pekwa's puzzle: one card leads toward the player's own far cards, and every other only frees other people's."""

from baraha.coach.hints import explain
from baraha.coach.lessons.pekwa import Table
from baraha.coach.lessons.steps import End, Pick, Script
from baraha.coach.pekwa import survey
from baraha.core.cards import Card
from baraha.core.i18n import _
from baraha.pekwa import PekwaHand

_FEWEST_CHOICES = 3
_CLEAR = 2
"""The fewest cards that the right play needs from other players, and that each other play would free for them."""


def _clear_best(hand: PekwaHand, seat: int) -> Card | None:
    if hand.to_move != seat or len(hand.legal_moves()) < _FEWEST_CHOICES:
        return None
    view = hand.view(seat)
    best, *others = sorted((survey(view, card) for card in view.legal_moves), key=lambda play: -play.merit)
    only_frees = all(not play.mine and play.theirs >= _CLEAR for play in others)
    return best.card if only_frees and best.between >= _CLEAR and best.merit > 0 else None


def card(table: Table) -> Script:
    table.find(_clear_best)
    view, best = table.view(), _clear_best(table.hand, table.seat)
    assert best
    answer = yield Pick(
        _("It is your turn, and {n} of your cards fit.", n=len(view.legal_moves)),
        _("Which one helps you most?"),
        right=[best],
    )
    hint = explain(view, best, rival=answer if answer in view.legal_moves else None)
    refusal = table.refusal(answer)
    reason = f"{hint.points[0].text} {refusal}" if refusal else hint.reason
    return End(
        _("Play the {card}. {reason}", card=table.name(best), reason=reason), solved=answer == best, cards=[best]
    )
