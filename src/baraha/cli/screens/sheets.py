"""What looks the same in every game: the rules in force, open hands, the end of a hand, and the score sheet."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from baraha.cli.output import columns, heading, say
from baraha.cli.screens import AnyScreen
from baraha.core.hand import Hand
from baraha.core.i18n import _, is_you, listed
from baraha.core.match import Match
from baraha.core.rules import Rules
from baraha.web.house_rules import value_words


def rules_in_force(screen: AnyScreen, rules: Rules) -> Table:
    """Every option. Those that differ from the standard game stand out."""
    usual = screen.game.rules({})
    table = columns("", "")
    for option in screen.game.options:
        changed = getattr(rules, option.name) != getattr(usual, option.name)
        table.add_row(_(option.label), value_words(option, rules) + " *" * changed, style="bold" if changed else "")
    return table


def house_rules(screen: AnyScreen, rules: Rules) -> str:
    """One sentence with the options that differ from the standard game."""
    usual = screen.game.rules({})
    changed = [option for option in screen.game.options if getattr(rules, option.name) != getattr(usual, option.name)]
    if not changed:
        return _("Standard rules.")
    return _("House rules: {rules}.", rules="; ".join(f"{_(one.label)}: {value_words(one, rules)}" for one in changed))


def open_hands(screen: AnyScreen, hand: Hand, seats: Iterable[int]) -> Table:
    """The cards of these seats."""
    table = columns("", "")
    for seat in seats:
        table.add_row(screen.names[seat], screen.held(hand.view(seat)))
    return table


def show_result(screen: AnyScreen, hand: Hand) -> None:
    """The end of a hand: everyone's cards, and then the scores line by line."""
    assert hand.result is not None
    winner = hand.result.winner
    heading(_("Cards left"))
    say(open_hands(screen, hand, [seat for seat in range(hand.rules.seats) if seat != winner]))
    if winner is None:
        heading(_("Nobody won the hand"))
    else:
        name = screen.names[winner]
        heading(_("You won the hand") if is_you(name) else _("{name} won the hand", name=name))
    say(*screen.payment(hand.view(None)))


def score_sheet(screen: AnyScreen, match: Match, last: int | None = None) -> list[RenderableType]:
    """Every hand so far or only the `last` few, with each winner starred, and the totals."""
    rules = match.rules
    sheet = columns("", *screen.names, right=tuple(range(1, rules.seats + 1)))
    sheet.padding = (0, 1, 0, 0)
    first = max(0, len(match.results) - last) if last else 0
    if first:
        sheet.add_row("…")
    for number, result in enumerate(match.results[first:], first + 1):
        scores = ["*" * (seat == result.winner) + rules.amount(score) for seat, score in enumerate(result.scores)]
        sheet.add_row(str(number), *scores)
    sheet.add_row(_("Total"), *map(rules.amount, match.totals), style="bold")
    if screen.counts_wins:
        sheet.add_row(_("Wins"), *map(str, match.wins), style="bold")
    parts: list[RenderableType] = [sheet]
    for side in rules.sides:
        if len(side) > 1:
            parts.append(f"{together(screen, side)}: {rules.amount(sum(match.totals[seat] for seat in side))}")
    return parts


def verdict(screen: AnyScreen, match: Match) -> Text:
    names = together(screen, match.winners)
    if match.is_tie:
        return Text(_("The match is a tie between {names}.", names=names), "bold")
    return Text(_("{names} won the match!", names=names), "bold green")


def together(screen: AnyScreen, seats: Iterable[int]) -> str:
    return listed(screen.names[seat] for seat in seats)
