"""A turn, secrets, purro, and losing it."""

from typing import Any

from baraha.coach.lessons.cuajo import Table
from baraha.coach.lessons.practice import NAMES
from baraha.coach.lessons.steps import Choice, Choose, End, Note, Play, Script, Try
from baraha.core.i18n import _
from baraha.core.views import Move
from baraha.cuajo import analyze_view

PARTNER, BEFORE = NAMES[1:]
WAITING = "3o 4o 5o Hc He Hb Ao Ac Ae Jo Jc Je Kb 4e 5e"
"""Fifteen cards that lack only the 3 of swords."""


def throw_back(view: Any) -> Move:
    """The others discard whatever they draw, so a lesson's stock is their whole script."""
    return {"draw": "draw", "offer": "pass"}.get(view.phase, f"discard {view.received}")


def discard_well(table: Table, text: str, task: str, point: bool = False) -> Play:
    """Any discard will do that leaves the hand as close to going out as it can be."""
    analysis = analyze_view(table.view())
    least = analysis.discards[0].distance
    best = [discard.card for discard in analysis.discards if discard.distance == least]
    spare = [card for group in analysis.groups if not group.complete for card in group.cards]
    loose = [card for group in analysis.groups if group.kind == "loose" for card in group.cards if card in best]

    def wrong(move: Move) -> str:
        card = move.split()[1]
        if card in spare:
            return _("Keep the {card}: it brings you closer to a combination. Try another.", card=table.name(card))
        return _("The {card} is part of a finished combination. Keep it, and try another.", card=table.name(card))

    right = [f"discard {card}" for card in dict.fromkeys([*loose, *best])]
    return Play(text, task, right=right, wrong=wrong, cards=(loose or best) if point else ())


def turn(table: Table) -> Script:
    hand = "3o 4o 5o Jc Hc Kc Kb Ao Ac 4e 5e Jo He 3b 3b"
    table.deal(hand, "", "", "4o", dealer=3, sowee="5c", stock="3e 4c Hb Ab", moves="discard 4o")
    yield Play(
        _("Start a turn with one new card: draw from the stock, or take the card that was just thrown away."),
        _("This discard does not help, so press Draw."),
        right=["draw"],
        wrong=_("That card finishes nothing in your hand. Try your luck with the stock."),
        moves=["draw"],
    )
    yield discard_well(
        table,
        _(
            "The {card} finishes a sequence! End your turn by discarding one card.",
            card=table.name(table.view().received),
        ),
        _("Tap a loose card, then press Discard."),
        point=True,
    )
    table.wait(throw_back)
    offered = table.view().last_discard
    yield Play(
        _(
            "{name} plays just before you, and has discarded the {card}. Look at your aces.",
            name=BEFORE,
            card=table.name(offered),
        ),
        _("Draw or take?"),
        right=["take"],
        wrong=_("The stock is a gamble, and this ace finishes a set for sure. Take it."),
        cards=["Ao", "Ac", offered],
    )
    yield discard_well(
        table,
        _("Another set! Now end your turn. You may discard any card except a king."),
        _("Discard a card that you do not need."),
    )
    return End(
        _("That is every turn: one card in, one card out. {name}, across the table, is your partner.", name=PARTNER)
    )


def secrets(table: Table) -> Script:
    hand = "5c 5c 5c 3o 4o 5o Ao Ac Ae Kb Jc He 3b 4e Ho"
    table.deal(hand, "", "", "5c", dealer=3, sowee="Jb", moves="discard 5c")
    amount, price = table.rules.amount, table.rules.secret
    yield Play(
        _(
            "Three identical cards are nothing, but all four are a secret. You hold the {card} three times.",
            card=table.name("5c"),
        ),
        _("Get the fourth one."),
        right=["take"],
        wrong=_("The stock cannot have it: the last copy is lying face up on the table."),
        cards=["5c"],
    )
    yield Play(
        _("Lay a secret face down, and each opponent pays you {amount} at once.", amount=amount(price)),
        _("Press Lay secret."),
        right=["secret 5c"],
        wrong=_("Lay the secret before you discard, or your turn ends without the money."),
        moves=["secret 5c"],
    )
    yield Choose(
        _(
            "You have earned {amount}. The others see a secret, but not which card it is.",
            amount=amount(table.view().money[0]),
        ),
        _("If an opponent wins the hand, do you keep that money?"),
        choices=[Choice("yes", _("Yes")), Choice("no", _("No"))],
        right=["yes"],
        wrong=_("Better than that: a secret is paid for good, whoever goes on to win."),
    )
    yield discard_well(
        table,
        _("Yes, it is yours. The four laid cards still count as part of your hand, so you draw no new ones."),
        _("End your turn with a discard."),
    )
    return End(_("Now you know every combination: sets, sequences, lone kings and secrets."))


def purro(table: Table) -> Script:
    table.deal(f"{WAITING} 3c", dealer=0, sowee="5c", stock="Hb 3e")
    yield discard_well(
        table,
        _("When you need just one more card to win, you are purro. A star marks the discard that gets you there."),
        _("Discard the card with the star."),
        point=True,
    )
    waits = analyze_view(table.view()).waits
    yield Choose(
        _("Purro! You must tell everyone, and the table calls it for you."),
        _("Which card are you waiting for?"),
        choices=[Choice(card) for card in ("Ab", "3e", "3c", "4b")],
        right=waits,
        wrong=lambda card: _(
            "With the {card}, your 4 and 5 of swords would still be left over.", card=table.name(card)
        ),
        cards=["4e", "5e"],
    )
    yield Note(_("Yes! While anyone is purro, every card drawn from the stock is shown to all. Watch for yours."))
    table.wait(throw_back)
    yield Play(
        _("{name} has drawn your card! A purro player may claim it from anyone who draws it.", name=PARTNER),
        _("Claim it and win."),
        right=["claim"],
        wrong=_("If you pass, the card is gone, and another may never come. Claim it and win."),
        moves=["claim"],
    )
    return End(_("You won, or “went out”! The winning card is the bounit. Drawing or taking it wins just as well."))


def losing_purro(table: Table) -> Script:
    stock = "Ko 4c Jc 5b 3b 4b Jc 3c Kb"
    table.deal(WAITING, "", "", "5b", dealer=3, sowee="5c", stock=stock, moves="discard 5b")
    (wait,) = analyze_view(table.view()).waits
    yield Play(
        _("You are purro, waiting for the {card}. The last discard is not it.", card=table.name(wait)),
        _("Draw a card."),
        right=["draw"],
        wrong=_("That discard cannot win for you, but the next card of the stock might."),
        moves=["draw"],
    )
    yield Try(
        _("A king! It is not your card, and you have no room for it."),
        _("Try to discard it: tap the new king."),
        right=[f"discard {card}" for card in ("Ko", "Kb")],
        wrong=_("First see what happens with the king."),
        cards=["Ko"],
    )
    yield Play(
        _("{reason} Something else has to go, and that breaks your wait.", reason=table.refusal("discard Ko")),
        _("Discard the 4 or the 5 of swords."),
        right=["discard 4e", "discard 5e"],
        wrong=_("That would break a finished combination. Give up the 4 or the 5 of swords."),
        cards=["4e", "5e"],
    )
    turns = table.view().penalties[0]
    yield Choose(
        _("You have lost purro. For {n} turns your draws are shown, and you cannot be purro.", n=turns),
        _("Can you claim a card in that time?"),
        choices=[Choice("yes", _("Yes")), Choice("no", _("No"))],
        right=["no"],
        wrong=_("Only a purro player can claim or go out, and you are not purro now."),
    )
    table.wait(throw_back)
    table.play("draw, discard 3b")
    table.wait(throw_back)
    table.play("draw")
    table.show(table.hand)
    yield discard_well(
        table,
        _("Right. Now it is the last turn of your penalty, and you have drawn another king. This one fits!"),
        _("Discard to be purro again."),
    )
    return End(_("Purro again! All your cards fit now, so any king wins. Losing purro only slows you down."))
