"""What each kind of point claims, worked out again by brute force. Nothing here calls the coach or the engine.

A method is named after a kind, takes that point's facts, and says whether they are true of the view and the move.
"""

from collections import Counter
from functools import cache

from tests.oracle import cuajo as oracle

distance, useful = cache(oracle.distance), cache(oracle.useful)


def less(cards, *taken):
    rest, missing = oracle.without(cards, taken)
    assert not missing
    return tuple(sorted(rest))


def together(card, other):
    return any(not oracle.without(parts, [card, other])[1] for parts in oracle.all_combinations())


class CuajoClaims:
    def __init__(self, view, move):
        self.view, self.rules, self.move = view, view.rules, move
        self.cards = less(view.cards)
        self.triple = view.sowee if view.rules.sowee_secret else None
        self.named = move.split()[1:]
        self.offered = view.received or view.last_discard
        self.is_purro, self.penalty = view.purro[view.seat], view.penalties[view.seat]
        self.choices = [move.split()[1] for move in view.legal_moves if move.startswith("discard")]
        self.following = [event for event in view.events if event.seat == (view.seat + 1) % 4]

        placed = Counter([*view.cards, *oracle.laid(view.secrets, self.triple), view.sowee])
        placed.update(card for pile in view.discards for card in pile)
        for seat in set(range(4)) - {view.seat}:
            shown = Counter()
            for event in view.events:
                if event.seat == seat and event.kind in ("show", "take"):
                    shown[event.card] += 1
                elif event.seat == seat and event.kind == "discard":
                    shown -= Counter([event.card])
            placed += shown
        self.unseen = {card: 4 - placed[card] for card in oracle.CARDS}

    def _distance(self, cards, *laid):
        return distance(cards, (*self.view.secrets, *laid), self.triple)

    def _live(self, cards):
        return sum(self.unseen[card] for card in useful(cards, self.view.secrets, self.triple))

    def _waits(self, cards):
        return tuple(oracle.waits(cards, self.view.secrets, self.triple))

    def _left(self, card=None):
        return less(self.cards, card or self.named[0])

    def _count(self, card=None):
        return self._distance(self._left(card)), self._live(self._left(card))

    def _fifteens(self, cards, cover):
        """What each legal discard leaves of these cards."""
        free = {card for card in cards if card[0] != "K"}
        return [less(cards, card) for card in {card for card in free if card != cover or cards.count(card) > 1} or free]

    def _taking(self):
        return self._fifteens((*self.cards, self.offered), self.view.cover)

    def _laying(self, card, cover):
        rest = less(self.cards, *oracle.laid([card], self.triple))
        return min((self._distance(left, card) for left in self._fifteens(rest, cover or self.view.cover)), default=0)

    def _own_secret(self):
        return self._laying(self.named[0], self.named[-1] if len(self.named) > 1 else None)

    def _nearest(self):
        return min(self._distance(self._left(card)) for card in self.choices)

    def _pays(self, cards, bounit, source):
        sowee, secrets = self.view.sowee, self.view.secrets
        return oracle.payment([*cards, bounit], sowee, bounit, source, secrets, **self.rules.options())

    def _most(self, cards, source):
        return max(self._pays(cards, wait, source) for wait in self._waits(cards) if self.unseen[wait])

    # Drawing, taking, claiming and passing

    def no_fit(self, card, waits):
        return card == self.offered and waits == self._waits(self.cards) and card not in waits

    def must_draw(self, n):
        got = [event.kind for event in self.view.events if event.kind in ("take", "draw", "show")]
        return n == 12 and got[-n:] == ["take"] * n

    def barred(self, card):
        return card == self.offered and card in self._waits(self.cards) and self.penalty > 0

    def wins(self, card, cents):
        return (
            card == self.offered and card in self._waits(self.cards) and cents == self._pays(self.cards, card, "claim")
        )

    def extra_draws(self):
        return self.rules.extra_draws > 0

    def holds_out(self, cents, n):
        return (cents, n) == (self._most(self.cards, "stock"), self._live(self.cards)) and self.view.stock > 0

    def makes(self, card, combination):
        is_one = sorted(combination) in map(sorted, oracle.all_combinations(self.triple))
        return is_one and card == self.offered and not oracle.without(self.cards, less(combination, card))[1]

    def sure_step(self, card):
        return card == self.offered and min(map(self._distance, self._taking())) < self._distance(self.cards)

    def take_purro(self, card, discard):
        left = less((*self.cards, card), discard)
        return card == self.offered and left in self._taking() and self._waits(left) and self.penalty < 2

    def take_closer(self, card, n, before):
        now, after = self._distance(self.cards), min(map(self._distance, self._taking()))
        return card == self.offered and (n, before) == (after, now) and n < before

    def take_wider(self, card, n, before):
        level = [left for left in self._taking() if self._distance(left) == self._distance(self.cards)]
        return self.no_closer(card) and before == self._live(self.cards) < n == max(map(self._live, level))

    def no_closer(self, card):
        return card == self.offered and min(map(self._distance, self._taking())) >= self._distance(self.cards)

    def take_narrower(self, n):
        least = min(map(self._distance, self._taking()))
        nearest = [left for left in self._taking() if self._distance(left) == least]
        return n == max(map(self._live, nearest)) < self._live(self.cards)

    def king_risk(self, n):
        drawn = {king: (*self.cards, king) for king in oracle.KINGS if king not in self._waits(self.cards)}
        spoilers = [king for king, cards in drawn.items() if not any(map(self._waits, self._fifteens(cards, None)))]
        return self.is_purro and n == sum(self.unseen[king] for king in spoilers)

    def no_kings(self):
        return not {*self.cards, *self.view.secrets} & {*oracle.KINGS} and any(map(self.unseen.get, oracle.KINGS))

    def no_show(self):
        steps = (1, 3) if self.rules.partners else (1, 2, 3)
        return any(self.view.purro[(self.view.seat + step) % 4] for step in steps)

    def no_help(self):
        return self._live(self.cards) == 0

    def draw_helps(self, n, unseen):
        return (n, unseen) == (self._live(self.cards), sum(self.unseen.values()))

    def draw_wins(self, n, unseen):
        return self.is_purro and self.draw_helps(n, unseen)

    # Secrets

    def secret_pays(self, cents):
        return cents == self.rules.secret

    def secret_wins(self):
        return self._own_secret() == 0

    def secret_costs(self, before, after):
        return self._nearest() == before < after == self._own_secret()

    def secret_free(self):
        return self._own_secret() <= self._nearest()

    def king_cover(self, cover):
        return cover == self.named[1] and cover[0] == "K"

    def cover(self, cover):
        return cover == self.named[1] and self.cards.count(cover) == 1

    def spare_cover(self, cover):
        return cover == self.named[1] and self.cards.count(cover) > 1

    def secret_kept(self, card, before, after):
        ways = [move.split()[2:] or [None] for move in self.view.legal_moves if move.startswith(f"secret {card}")]
        return self._nearest() == before < after and any(after == self._laying(card, *cover) for cover in ways)

    def secret_missed(self, card, cents):
        return cents == self.rules.secret and any(move.startswith(f"secret {card}") for move in self.view.legal_moves)

    # Discards

    def alone(self, card):
        return [card] == self.named and not any(together(card, other) for other in self._left())

    def only_discard(self):
        return self.choices == self.named

    def only_best(self):
        others = set(self.choices) - set(self.named)
        return all(self._distance(self._left(card)) > self._distance(self._left()) for card in others)

    def level(self, others):
        return all(card in self.choices and self._count(card) == self._count() for card in others)

    def purro_lost(self):
        return self.is_purro and not any(self._waits(self._left(card)) for card in self.choices)

    def purro_broken(self):
        return self.is_purro and not self._waits(self._left()) and not self.purro_lost()

    def standing(self, distance, n):
        return (distance, n) == self._count()

    def ready(self, waits):
        return waits == self._waits(self._left()) and self.penalty == 2

    def stays_purro(self, waits):
        return waits == self._waits(self._left()) and self.is_purro

    def purro(self, waits):
        return waits == self._waits(self._left()) and not self.is_purro and self.penalty < 2

    def live(self, n):
        return n == sum(self.unseen[wait] for wait in self._waits(self._left()))

    def dead(self):
        return self.live(0)

    def other_further(self, other, distance):
        return distance == self._distance(self._left(other)) > self._distance(self._left())

    def other_combined(self, other, distance):
        parts = oracle.combinations_with(other, self.triple)
        return self.other_further(other, distance) and any(not oracle.without(self.cards, one)[1] for one in parts)

    def other_closer(self, other, n):
        return n == self._distance(self._left(other)) < self._distance(self._left())

    def then_fewer(self, other, n):
        return n == self._live(self._left(other)) < self._live(self._left())

    def other_fewer(self, other, n):
        return self._count(other) == (self._count()[0], n) < self._count()

    def other_more(self, other, n):
        return self._count(other) == (self._count()[0], n) > self._count()

    def pays_more(self, other, cents, other_cents):
        return self._most(self._left(), "claim") == cents > other_cents == self._most(self._left(other), "claim")

    def keeps_sowee(self, other):
        return other == self.view.sowee and self.rules.sowee_pair > self.rules.no_pair

    def thrown_before(self, card):
        return [card] == self.named and any((event.kind, event.card) == ("discard", card) for event in self.following)

    def feeds(self, taken, other):
        return together(taken, other) and any((event.kind, event.card) == ("take", taken) for event in self.following)


class PekwaClaims:
    def __init__(self, view, move):
        self.view, self.move = view, move
        self.ranks = ["A", *map(str, range(2, 11)), *"JQKA"][view.rules.ace_high :][:13]

    def _sides(self, card):
        """The cards beyond this one, nearest first, for each way in which its row grows from it."""
        row = [rank + card[-1] for rank in self.ranks]
        place, start = row.index(card), self.ranks.index(str(self.view.rules.start_rank))
        sides = [row[:place][::-1] * (place <= start), row[place + 1 :] * (place >= start)]
        return [side for side in sides if side]

    def _needs(self, card, far):
        (side,) = [side for side in self._sides(card) if far in side]
        assert far in self.view.cards
        return sum(other not in self.view.cards for other in side[: side.index(far)])

    def _own(self, card):
        return [other for side in self._sides(card) for other in side if other in self.view.cards]

    def _opens(self, card):
        return any(side[0] not in self.view.cards for side in self._sides(card))

    def stuck(self):
        return not set(self.view.cards) & set(self.view.open_cards)

    def last_card(self):
        return self.view.cards == (self.move,)

    def opening(self, card):
        return card == self.move == self.view.rules.opening_card

    def only_play(self):
        return set(self.view.cards) & set(self.view.open_cards) == {self.move}

    def none_leads(self):
        return not any(map(self._own, self.view.legal_moves))

    def level(self, other):
        def merit(card):
            steps = [[step for step, far in enumerate(side, 1) if far in self.view.cards] for side in self._sides(card)]
            return sum(max(own, default=-len(side)) for own, side in zip(steps, self._sides(card), strict=True))

        return merit(other) == merit(self.move)

    def toward(self, card, far, n):
        return card == self.move and n == self._needs(card, far)

    def leads(self, card, far):
        return self.toward(card, far, 0)

    def follows(self, card):
        return card == self.move and self._sides(card) and not self._opens(card)

    def frees(self, card, n):
        return card == self.move and self.hold_back(card, n)

    def row_end(self, card):
        return card == self.move and not self._sides(card)

    def hold_back(self, other, n):
        return not self._own(other) and n == sum(map(len, self._sides(other)))

    def can_wait(self, other):
        return self._own(other) and not any(self._needs(other, far) for far in self._own(other))

    def end_can_wait(self, other):
        return not self._sides(other)

    def less_urgent(self, other, far, n):
        return n == self._needs(other, far) < max(self._needs(self.move, own) for own in self._own(self.move))

    def other_opens(self, other):
        return self._opens(other)

    def other_toward(self, other, far):
        return far in self._own(other)

    other_frees = hold_back
    other_row_end = end_can_wait
