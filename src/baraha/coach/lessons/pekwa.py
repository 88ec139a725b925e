"""Pekwa's lessons. Seat 3 deals, so the learner plays first."""

from typing import TypeAlias

from baraha.coach.hints import explain
from baraha.coach.lessons.practice import Practice
from baraha.coach.lessons.steps import End, Note, Pick, Play, Script, Try
from baraha.core.i18n import _
from baraha.pekwa import PekwaHand

Table: TypeAlias = Practice[PekwaHand]


def opening(table: Table) -> Script:
    table.deal("6h 6s 2h 9h Kh 3s 10s Qs Ac 8c Jc 4d 9d", "7h", "6d", "5h", dealer=3)
    yield Pick(
        _("Be the first to get rid of your cards! They go into one row for each suit, and only a six opens a row."),
        _("Tap both your sixes."),
        right=[" ".join(table.hand.legal_moves())],
        wrong=_("Look for the number 6 in the corner of the card."),
    )
    yield Play(
        _("You play one card each turn. The cards that you can play are raised."),
        _("Tap the {card}, then Play card.", card=table.name("6h")),
        right=["6h"],
        wrong=_("That six is fine too, but let us start with hearts."),
        cards=["6h"],
    )
    table.play("7h, 6d, 5h")
    yield Play(
        _("The others have added to your row, and opened diamonds. Spades and clubs are still shut."),
        _("Open another row."),
        right=["6s"],
    )
    return End(_("Three rows are open. No club can be played until somebody lays the six of clubs."), cards=["6c"])


def extending(table: Table) -> Script:
    hand = "6h 8h Kh 2h 4s 9s Qs Ac 8c Jc 7d 4d 10d"
    table.deal(hand, "7h 5s", "6s 9h", "5h 6d", dealer=3, moves="6h, 7h, 6s, 5h")
    yield Play(
        _("A row grows one rank at a time, at either end, in its own suit. The outlines show what fits next."),
        _("Add a card to the hearts."),
        right=["8h"],
        cards=["4h", "8h"],
    )
    table.play("5s, 9h, 6d")
    yield Pick(
        _("A row runs up to the king and down to the ace. This time your cards are not raised for you."),
        _("Tap the two cards that you could play."),
        right=[" ".join(table.hand.legal_moves())],
        wrong=lambda answer: next(filter(None, map(table.refusal, answer.split()))),
    )
    yield Note(_("Those are the two. Now we skip ahead, to later in another hand."), cards=table.hand.legal_moves())
    table.find(_is_stuck)
    yield Play(
        _("None of your cards fits. Then, and only then, you pass. Each pass is one penalty point."),
        _("Press Pass."),
        right=["pass"],
        moves=["pass"],
    )
    yield Note(_("Everyone gets stuck sometimes. Now we skip to the end of a hand."))
    table.find(_can_go_out)
    yield Play(_("The first player with no cards left wins the hand."), _("Play your last card!"), right=table.cards)
    return End(_("You won! Every card that the others still hold is one penalty point for them."))


def _is_stuck(hand: PekwaHand, seat: int) -> bool:
    is_stuck = hand.to_move == seat and hand.legal_moves() == ("pass",)
    return is_stuck and len(hand.cards(seat)) < 10 and not hand.view(seat).passes[seat]


def _can_go_out(hand: PekwaHand, seat: int) -> bool:
    return hand.to_move == seat and hand.legal_moves() == hand.cards(seat) and len(hand.cards(seat)) == 1


def mistakes(table: Table) -> Script:
    hand = "6h 9h 2h Kh 8d Jd 3d 6c 2s 10s Qs As Kd"
    table.deal(hand, "7h", "6s", "5h", dealer=3, moves="6h, 7h, 6s, 5h")

    def attempt(text: str, task: str, move: str) -> Try:
        wrong = _("Make the mistake first. It is safe here!")
        return Try(text, task, right=[move], wrong=wrong, moves=[move])

    yield attempt(
        _("Mistake one is skipping a rank. The hearts stop at 7, and you hold the 9."),
        _("Try to play the {card}.", card=table.name("9h")),
        "9h",
    )
    yield Note(_("The table refuses, and says why. A row never has a gap."), table.refusal("9h"), cards=["8h"])
    yield attempt(
        _("Mistake two is the wrong suit. The hearts need an 8, and you hold the 8 of diamonds."),
        _("Try to play the {card}.", card=table.name("8d")),
        "8d",
    )
    yield Note(_("Refused again. A card goes only into the row of its own suit."), table.refusal("8d"), cards=["8d"])
    yield attempt(
        _("Mistake three is passing on purpose. Your six of clubs would help only the others."),
        _("Try to pass."),
        "pass",
    )
    yield Play(table.refusal("pass"), _("Play the card that you must."), right=table.hand.legal_moves())
    return End(_("No gaps, no mixing of suits, and no passing while you can play. Those are all the rules!"))


def holding_back(table: Table) -> Script:
    hand = "6h 8h Qh Kh 6c 5s 4s 3s 2s As 5d Ad 2d"
    table.deal(hand, "7h 9h", "6s 7s", "5h 6d", dealer=3, moves="6h, 7h, 6s, 5h")

    def choose(text: str, best: str, cards: list[str]) -> Play:
        return Play(
            text,
            _("Play the card that helps you most."),
            right=[best],
            wrong=lambda move: _why_not(table, move),
            cards=cards,
        )

    yield choose(
        _("When you have a choice, play toward your own far cards. They cannot get out until the row reaches them."),
        "8h",
        ["Qh", "Kh"],
    )
    table.play("9h, 7s, 6d")
    yield Pick(
        _("The hearts are coming your way. Now hold back any card that frees only other people's cards."),
        _("Tap the card that blocks the others most."),
        right=["6c"],
        wrong=lambda card: _(
            "The {card} blocks fewer cards of other players. Look at your clubs.", card=table.name(card)
        ),
    )
    yield choose(
        _("Yes: you hold no other club, so that six keeps the others stuck. Which of your far cards need help?"),
        "5d",
        [],
    )
    return End(
        _("Well chosen. Play toward your own far cards, and hold back the cards that help only the others."),
        cards=["Ad", "2d"],
    )


def _why_not(table: Table, move: str) -> str:
    return _("{reason} Another card does more for you.", reason=explain(table.view(), move).points[0].text)
