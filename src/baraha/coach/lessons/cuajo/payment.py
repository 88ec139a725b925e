"""Counting the payment: the lesson, and the question that the puzzles ask too."""

from random import Random

from baraha.coach.lessons.cuajo import Table
from baraha.coach.lessons.steps import Choice, Choose, End, Note, Pick, Play, Script
from baraha.core.i18n import N_, _
from baraha.cuajo import Score

_WAYS = {
    "no_pair": N_("The bounit was taken or claimed, with no pair, so the count starts at {amount}."),
    "bounit_pair": N_("You hold two more copies of the bounit, so the count starts at {amount}."),
    "sowee_pair": N_("You hold two copies of the sowee, so the count starts at {amount}."),
    "both_pairs": N_("You hold the bounit pair and the sowee pair, so the count starts at {amount}."),
    "self_drawn": N_("You drew the bounit yourself, so the count starts at {amount}."),
    "porbis": N_("With no king, or just one in a sequence, the win is porbis: {amount}, and nothing for the king."),
}
_CHOICES = 4


def payment_of(table: Table) -> Score:
    payment: Score = table.view().result.payment
    return payment


def starting_price(table: Table) -> str:
    way = payment_of(table).lines[0]
    return _(_WAYS[way.kind], amount=table.rules.amount(way.cents))


def bill(table: Table) -> str:
    """The sum, line by line."""
    payment, amount = payment_of(table), table.rules.amount
    if len(payment.lines) == 1:
        return _("Each opponent pays {total}.", total=amount(payment.total))
    lines = " + ".join(f"{amount(line.cents)} ({line.label})" for line in payment.lines)
    return _("Each opponent pays {lines} = {total}.", lines=lines, total=amount(payment.total))


def _slips(table: Table) -> dict[int, str]:
    """The totals that the usual mistakes give, likeliest first, each with its correction."""
    payment, rules = payment_of(table), table.rules
    way, *extras = payment.lines
    added = payment.total - way.cents
    slips = {}
    if way.kind == "porbis":
        slips[payment.total + rules.king] = starting_price(table)
    for line in extras:
        if line.kind == "king_of_coins":
            message = _(
                "The king of coins adds {amount}, more than other kings.", amount=rules.amount(rules.king_of_coins)
            )
            slips[payment.total - line.cents + rules.king * len(line.cards)] = message
        elif line.kind == "king":
            slips[payment.total - rules.king] = _("Count every king, even one in a sequence or a set.")
    kings = sum(card[0] == "K" for card in table.cards) * rules.king if way.kind == "porbis" else 0
    for other in ("no_pair", "self_drawn", "sowee_pair", "both_pairs", "bounit_pair"):
        slips.setdefault(getattr(rules, other) + added + kings, starting_price(table))
    slips.pop(payment.total, None)
    return slips


def ask_total(table: Table, text: str, retry: bool = True) -> Choose:
    total, slips = payment_of(table).total, _slips(table)
    # One more slip than is needed, so that the right amount has no usual place in the row.
    totals = sorted([total, *Random(total + table.seed * (not retry)).sample(list(slips)[:_CHOICES], _CHOICES - 1)])
    return Choose(
        text,
        _("What does each opponent pay?"),
        choices=[Choice(str(cents), table.rules.amount(cents)) for cents in totals],
        right=[str(total)],
        wrong=(lambda answer: slips[int(answer)]) if retry else "",
        hides_payment=True,
    )


def lesson(table: Table) -> Script:
    price = {name: table.rules.amount(value) for name, value in table.rules.options().items() if type(value) is int}
    hand = "3o 4o 5o Jc Hc Kc Ao Ac Ae 3b 4b 5b Ko 4e 5e"
    table.deal(hand, "", "", "3e", dealer=3, sowee="5c", moves="discard 3e")
    yield Play(
        _("Both opponents pay the winner, in play money. You are purro, and your card is on the table."),
        _("Take it and win."),
        right=["take"],
        wrong=_("The {card} completes your hand. Take it while you can!", card=table.name("3e")),
        moves=["take"],
    )
    yield Pick(
        _(
            "A taken or claimed win starts at {no_pair}. Then the kings add to it, wherever they are in your hand.",
            **price,
        ),
        _("Tap both your kings."),
        right=[" ".join(card for line in payment_of(table).lines[1:] for card in line.cards)],
        wrong=_("Look for the letter K. One of your kings is in a sequence."),
        hides_payment=True,
    )
    yield ask_total(
        table,
        _("Start at {no_pair}. Add {king_of_coins} for the king of coins, and {king} for any other king.", **price),
    )
    yield Note(bill(table), cards=["Ko", "Kc"])

    table.deal(
        "3e 4e 5e 3o 3c 3e Jo Jc Jb Ho Hc Hb Kb 4e 5e", "", "", "3e", dealer=3, sowee="Ab", moves="discard 3e, take"
    )
    yield Pick(
        _(
            "Another win. With two more copies of the bounit, the bounit pair, you start at {bounit_pair}.",
            **price,
        ),
        _("Tap every {card}.", card=table.name("3e")),
        right=[" ".join(payment_of(table).lines[0].cards)],
        wrong=_("Look for the {card} in three different combinations.", card=table.name("3e")),
        hides_payment=True,
    )
    yield Note(
        _(
            "Yes. Two copies of the sowee start you at {sowee_pair} instead, and both pairs together at {both_pairs}.",
            **price,
        ),
        cards=["3e"],
    )

    hand = "3o 4o 5o Jc Hc Kc Ao Ac Ae 3b 4b 5b Kb 4e 5e"
    table.deal(hand, "", "", "Ho", dealer=3, sowee="5c", stock="3e", moves="discard Ho, draw")
    yield ask_total(
        table,
        _(
            "This time you drew the bounit yourself, which starts at {self_drawn}. Each of your kings adds {king}.",
            **price,
        ),
    )
    yield Note(bill(table), cards=["Kc", "Kb"])

    table.deal(
        "3o 4o 5o Jc Hc Kc Ao Ac Ae Ab Ho He Hb 4e 5e", "", "", "3e", dealer=3, sowee="5c", moves="discard 3e, take"
    )
    yield ask_total(
        table,
        _(
            "A win with no king, or just one in a sequence, is porbis: a flat {porbis}. Look at your king.",
            **price,
        ),
    )
    return End(_("Porbis! No need to learn the prices by heart: the table always counts for you, and shows how."))
