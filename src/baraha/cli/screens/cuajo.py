"""Cuajo in the terminal: a grouped hand, the discards that make purro, and the payment line by line."""

from collections.abc import Iterable, Iterator

from rich.console import Group as Lines
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from baraha import cuajo
from baraha.cli.output import columns
from baraha.cli.screens.base import Choice, Screen
from baraha.core.cards import Card, tidy
from baraha.core.errors import BadCard
from baraha.core.i18n import N_, _, ngettext
from baraha.core.views import Event, Move
from baraha.cuajo import PACK, CuajoRules, CuajoView, Group, Score, analyze_view
from baraha.cuajo.grouping import group

_INITIALS = {"d": "draw", "t": "take", "c": "claim", "p": "pass"}
_SOURCES = {
    "stock": N_("The bounit, the {card}, came from the stock."),
    "discard": N_("The bounit, the {card}, was a discard."),
    "claim": N_("The bounit, the {card}, was claimed."),
}


class CuajoScreen(Screen[CuajoView]):
    game = cuajo.GAME
    colours = {"o": "yellow", "c": "red", "e": "bright_blue", "b": "green"}  # noqa: RUF012
    guide = (
        N_("Draw from the stock or take the last discard, then discard any card but a king."),
        N_(
            "Make all 16 cards fit: sets (one rank in 3 or 4 suits), sequences (3-4-5 or J-H-K of one suit), "
            "secrets (4 identical cards) and lone kings."
        ),
        N_("One card from going out you are purro: every draw is shown, and you may claim the card that you need."),
        N_("Type the number of a choice, or a move: draw, take, secret 5o, claim, pass. A card alone discards it."),
    )
    forced_pass = N_("It does not complete your hand, so you pass.")

    def starts_turn(self, view: CuajoView) -> bool:
        return view.phase != "discard"

    def is_news(self, event: Event) -> bool:
        return event.kind != "pass"

    def event_style(self, event: Event) -> str:
        return "bold" if event.kind in ("purro", "rescind", "secret", "win", "drawn") else ""

    def spell_out(self, typed: str, view: CuajoView) -> Move:
        try:
            return f"discard {PACK.cards[PACK.read_one(typed)]}"
        except BadCard:
            return _INITIALS.get(tidy(typed), typed)

    def table(self, view: CuajoView) -> RenderableType:
        middle = Text.assemble(
            _("Stock"), " ", (str(view.stock), "bold"), "   ", _("Sowee"), " ", self.card(view.sowee)
        )
        seats = columns("", _("Discards") if any(view.discards) else "")
        for seat, discards in enumerate(view.discards):
            partner = view.rules.partners and view.seat == (seat + 2) % 4
            player = Text(" ").join([self.seat(view, seat, *[_("partner")] * partner), *self._status(view, seat)])
            pile = [self.card(card) for card in discards]
            if view.phase == "draw" and view.last_discard and seat == (view.turn - 1) % 4:
                pile[-1] = self.card(view.last_discard, marked=True)
            seats.add_row(player, Text(" ").join(pile))
        return Lines(middle, seats)

    def _status(self, view: CuajoView, seat: int) -> Iterator[Text]:
        if view.purro[seat]:
            yield Text(_("PURRO"), "bold magenta")
        if turns := view.penalties[seat]:
            yield Text(ngettext("penalty: {n} turn", "penalty: {n} turns", turns), "red")
        if laid := view.secret_counts[seat]:
            yield Text(ngettext("{n} secret", "{n} secrets", laid), "cyan")
        if money := view.money[seat]:
            yield Text(view.rules.amount(money), "green" if money > 0 else "red")

    def hand(self, view: CuajoView) -> RenderableType:
        analysis = analyze_view(view)
        title = Text.assemble((_("Your hand"), "bold"), ": ", distance_in_words(analysis.distance))
        received = view.received if view.turn == view.seat else None
        lines: list[RenderableType] = [title, self.groups(analysis.groups, received)]
        if view.cover:
            lines.append(Text(_("The {card} covers your secret.", card=PACK.name(view.cover)), "dim"))
        if analysis.waits:
            lines.append(self.wanted(_("Waits"), analysis.waits, analysis.live))
        return Lines(*lines)

    def held(self, view: CuajoView) -> Text:
        return Text(" | ").join(self.cards(found.cards) for found in group(view.holding()))

    def groups(self, groups: Iterable[Group], marked: Card | None = None) -> RenderableType:
        """A line for each group, with one copy of `marked` in brackets: the least useful one."""
        groups = list(groups)
        holder = next((found for found in reversed(groups) if marked in found.cards and not found.laid), None)
        table = columns("", "")
        table.columns[0].no_wrap = True
        for found in groups:
            mark = found.cards.index(marked) if found is holder else None
            cards = Text(" ").join(self.card(card, place == mark) for place, card in enumerate(found.cards))
            if found.laid:
                cards.append(" " + _("(laid)"), "dim")
            elif found.needs:
                cards.append(" " + _("(needs {cards})", cards=" ".join(found.needs)), "dim")
            table.add_row(Text(found.label, "" if found.complete else "dim"), cards)
        return Padding.indent(table, 2)

    def wanted(self, title: str, cards: Iterable[Card], live: int) -> Text:
        """Cards that would help, and how many copies of them may still come."""
        return Text.assemble(title, ": ", self.cards(cards), " ", (_("({n} unseen)", n=live), "dim"))

    def choices(self, view: CuajoView) -> list[Choice]:
        if view.phase == "discard":
            return [*self._secrets(view), *self._discards(view)]
        wins = view.purro[view.seat or 0] and view.last_discard in analyze_view(view).waits
        goes_out = Text(_("You go out!"), "bold magenta")
        choices = []
        for move in sorted(view.legal_moves):
            if move == "take" and view.last_discard:
                label = Text.assemble(_("take"), " ", self.card(view.last_discard))
                choices.append(Choice(move, label, note=goes_out if wins else None))
            elif move == "claim" and view.received:
                choices.append(Choice(move, Text.assemble(_("claim"), " ", self.card(view.received)), note=goes_out))
            else:
                choices.append(Choice(move, Text(_("draw") if move == "draw" else _("pass"))))
        return choices

    def _secrets(self, view: CuajoView) -> Iterator[Choice]:
        price = view.rules.amount(view.rules.secret)
        for move in view.legal_moves:
            match move.split():
                case ["secret", card]:
                    heading = _("Lay a secret, for {price} from each opponent", price=price)
                    yield Choice(move, Text.assemble(_("secret"), " ", self.card(card)), heading)
                case ["secret", _sowee, cover]:
                    heading = _("Lay your three sowees, for {price} from each opponent, under", price=price)
                    yield Choice(move, Text.assemble(_("cover"), " ", self.card(cover)), heading)

    def _discards(self, view: CuajoView) -> Iterator[Choice]:
        """Those that leave a wait come first. The others stay in pack order, since ranking them would be a hint."""
        seat = view.seat or 0
        discards = sorted(analyze_view(view).discards, key=lambda discard: PACK.numbers[discard.card])
        waiting = [discard for discard in discards if discard.distance == 1]
        if view.penalties[seat] > 1:
            heading = _("Discard and wait, with no purro until the penalty is over")
        else:
            heading = _("Discard and stay purro") if view.purro[seat] else _("Discard and call purro")
        for discard in waiting:
            note = self.wanted(_("Waits"), discard.useful, discard.live)
            yield Choice(f"discard {discard.card}", self.card(discard.card), heading, note)
        heading = _("Discard and lose purro") if view.purro[seat] else _("Discard")
        for discard in discards:
            if discard not in waiting:
                yield Choice(f"discard {discard.card}", self.card(discard.card), heading)

    def payment(self, view: CuajoView) -> list[RenderableType]:
        assert view.result is not None
        rules, result = view.rules, view.result
        parts = self.price(result.payment, rules, view.sowee) if result.payment else []
        for name, secrets in zip(self.names, result.secrets, strict=True):
            for card in secrets:
                facts = {"name": name, "card": PACK.name(card), "price": rules.amount(rules.secret)}
                parts.append(_("{name} laid a secret of the {card}, for {price} from each opponent.", **facts))
        scores = [f"{name} {rules.amount(score)}" for name, score in zip(self.names, result.scores, strict=True)]
        return [*parts, Text(_("This hand: {scores}", scores=", ".join(scores)), "dim")]

    def price(self, score: Score, rules: CuajoRules, sowee: Card) -> list[RenderableType]:
        """A winning hand in its combinations, and what each part of it pays."""
        bounit = _(_SOURCES[score.source], card=PACK.name(score.bounit))
        parts: list[RenderableType] = [self.groups(score.groups, score.bounit)]
        parts += [bounit + " " + _("The sowee is the {card}.", card=PACK.name(sowee))]
        if score.extra:
            parts.append(Text.assemble(_("Extra draws"), ": ", self.cards(score.extra)))
        lines = columns("", "", "", right=(2,))
        lines.columns[0].no_wrap = lines.columns[2].no_wrap = True
        for line in score.lines:
            lines.add_row(line.label, self.cards(line.cards), rules.amount(line.cents))
        lines.add_row(_("Each opponent pays"), "", rules.amount(score.total), style="bold")
        return [*parts, "", lines]


def distance_in_words(distance: int) -> str:
    if not distance:
        return _("complete")
    return ngettext("{n} card from going out", "{n} cards from going out", distance)
