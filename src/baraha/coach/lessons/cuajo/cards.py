"""The pack, and the combinations."""

from baraha.coach.lessons.cuajo import Table
from baraha.coach.lessons.steps import Bunch, Choice, Choose, End, Pick, Script
from baraha.core.i18n import _
from baraha.cuajo import PACK, Group, analyze_view


def pack(table: Table) -> Script:
    table.deal("Ao 4o Jo Ko 3c 5c 5c Hc Ae 3e Je Ke 4b 5b Jb Hb", dealer=0, sowee="3e")
    cards, suits = table.cards, table.by_suit()

    def not_that(card: str) -> str:
        return _("That one is the {card}. Try another.", card=table.name(card))

    yield Pick(
        _("Your cards are below. They come in four suits: gold coins, red cups, blue swords and green batons."),
        _("Tap any cup."),
        right=[card for card in cards if card[-1] == "c"],
        wrong=not_that,
        layout=table.by_suit(labelled=True),
    )
    yield Pick(
        _("Yes! Each suit has an ace, a 3, a 4, a 5 and three pictures: jack (J), horse (H) and king (K)."),
        _("Tap a horse."),
        right=[card for card in cards if card[0] == "H"],
        wrong=not_that,
        cards=[card for card in cards if card[0] in "JHK"],
        layout=[
            Bunch(tuple(card for card in cards if card[0] == letter), rank.spoken())
            for letter, rank in PACK.ranks.items()
        ],
    )
    yield Pick(
        _("Good. Now try without the labels. One king earns more than the others when you win."),
        _("Find the {card}.", card=table.name("Ko")),
        right=["Ko"],
        wrong=not_that,
        layout=suits,
    )
    yield Pick(
        _(
            "That is him! There are {copies} copies of every card, so the pack has {size}.",
            copies=PACK.copies,
            size=PACK.size,
        ),
        _("Tap your two identical cards."),
        right=["5c 5c"],
        wrong=_("Those two differ. Identical cards have the same rank and the same suit."),
        layout=suits,
    )
    sowee = table.view().sowee
    yield Pick(
        _("Right. The pile on the table is the stock. The face-up card under it is the sowee, which nobody plays."),
        _("Tap your copy of the sowee."),
        right=[sowee],
        wrong=lambda card: _(
            "That is the {card}, and the sowee is the {sowee}.", card=table.name(card), sowee=table.name(sowee)
        ),
        moves=["draw"],
        layout=suits,
    )
    return End(
        _("You can read the Spanish pack! Remember the sowee: copies of it can make a win pay more."), layout=suits
    )


def combinations(table: Table) -> Script:
    table.deal("Ao Ac Ab 3b 4b 5b Jc Hc Kc Ko 4e 4e 4e 3o 5c Je", dealer=0, sowee="Hb")
    aces, low, pictures, king = (group for group in analyze_view(table.view()).groups if group.complete)

    def found(*groups: Group) -> list[Bunch]:
        """What the learner has found so far, and then the rest by suit."""
        used = {card for group in groups for card in group.cards}
        rest = [tuple(card for card in bunch.cards if card not in used) for bunch in table.by_suit()]
        return [*(Bunch(group.cards, group.label, True) for group in groups), *map(Bunch, filter(None, rest))]

    yield Pick(
        _(
            "To win, fit all {n} cards into combinations. A set is three or four of one rank, in different suits.",
            n=len(table.cards),
        ),
        _("Tap three cards that make a set."),
        right=[" ".join(aces.cards)],
        wrong=_not_a_set,
        layout=found(),
    )
    yield Pick(
        _("That is a set! A sequence is three cards of one suit. One kind is 3, 4, 5."),
        _("Tap a sequence of 3, 4 and 5."),
        right=[" ".join(low.cards)],
        wrong=lambda answer: _not_a_sequence(answer, _("Look for a suit in which you hold a 3, a 4 and a 5.")),
        layout=found(aces),
    )
    yield Pick(
        _("Good. The only other kind of sequence is jack, horse, king."),
        _("Tap a jack, horse and king of one suit."),
        right=[" ".join(pictures.cards)],
        wrong=lambda answer: _not_a_sequence(answer, _("Look for the three pictures: J, H and K.")),
        layout=found(aces, low),
    )
    yield Pick(
        _("A king needs no company: it is a combination all by itself."),
        _("Tap the king that stands alone."),
        right=king.cards,
        wrong=lambda card: (
            _("That king already has a place in a sequence. Find the other one.")
            if card[0] == "K"
            else _("That is the {card}. Only a king can stand alone.", card=table.name(card))
        ),
        layout=found(aces, low, pictures),
    )
    yield Choose(
        _("One more. You hold the {card} three times.", card=table.name("4e")),
        _("Are those three a set?"),
        choices=[Choice("yes", _("Yes")), Choice("no", _("No"))],
        right=["no"],
        wrong=_("Look at their suits. In a set, every card has a different one."),
        cards=["4e"],
        layout=found(aces, low, pictures, king),
    )
    return End(_("Right, they are not. From now on the table groups your cards for you. A green label means finished."))


def _not_a_set(answer: str) -> str:
    if len({card[0] for card in answer.split()}) > 1:
        return _("Those have different ranks. Look for one letter or number that you hold in three suits.")
    return _("The rank is the same, but a set needs a different suit on every card.")


def _not_a_sequence(answer: str, wrong_ranks: str) -> str:
    if len({card[-1] for card in answer.split()}) > 1:
        return _("Those are of different suits. A sequence stays in one suit.")
    return wrong_ranks
