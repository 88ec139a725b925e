"""Both games' turns over lists of card texts, sharing no code with the engines."""

from tests.oracle import cuajo


class PekwaReferee:
    def __init__(self, record):
        rules = record["rules"]
        self.hands = [list(cards) for cards in record["deal"]["hands"]]
        ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
        self.ranks = [*ranks, "A"] if rules["ace_high"] else ["A", *ranks]
        self.start, self.opening = str(rules["start_rank"]), rules["opening_card"]
        self.table, self.passes, self.winner = [], [0] * len(self.hands), None
        holders = [seat for seat, cards in enumerate(self.hands) if self.opening in cards]
        self.to_move = holders[0] if holders else (record["dealer"] + 1) % len(self.hands)

    def fits(self, card):
        place = self.ranks.index(card[:-1])
        beside = [rank + card[-1] for rank in self.ranks[max(0, place - 1) : place + 2]]
        return card[:-1] == self.start or any(other in self.table for other in beside)

    def legal_moves(self):
        if self.opening and not self.table:
            return {self.opening}
        return set(filter(self.fits, self.hands[self.to_move])) or {"pass"}

    def play(self, move):
        seat = self.to_move
        self.to_move = (seat + 1) % len(self.hands)
        if move == "pass":
            self.passes[seat] += 1
            return
        self.hands[seat].remove(move)
        self.table.append(move)
        if not self.hands[seat]:
            self.winner, self.to_move = seat, None

    @property
    def scores(self):
        return [passes + len(cards) for passes, cards in zip(self.passes, self.hands, strict=True)]


class CuajoReferee:
    def __init__(self, record):
        self.rules, deal = record["rules"], record["deal"]
        self.hands, self.stock, self.sowee = (
            [list(cards) for cards in deal["hands"]],
            list(deal["stock"]),
            deal["sowee"],
        )
        self.triple = self.sowee if self.rules["sowee_secret"] else None
        self.secrets, self.covers = [[], [], [], []], [None] * 4
        self.scores, self.penalties = [0] * 4, [0] * 4
        self.turn = self.to_move = record["dealer"]
        self.purro = [seat != self.turn and bool(self.waits(seat)) for seat in range(4)]
        self.asked, self.takes, self.discard, self.winner = [], 0, None, None
        self.card, self.source = self.hands[self.turn][0], "stock"
        if cuajo.is_complete(self.hands[self.turn], self.triple):
            self.win(self.turn)

    def waits(self, seat):
        return cuajo.waits(self.hands[seat], self.secrets[seat], self.triple)

    def wins_with(self, seat, card):
        return self.purro[seat] and cuajo.is_complete([*self.hands[seat], card], self.triple)

    def legal_moves(self):
        seat = self.to_move
        if self.asked:
            return {"pass", "claim"} if self.wins_with(seat, self.card) else {"pass"}
        if self.discard:
            may_take = (self.stock and self.takes < 12) or self.wins_with(seat, self.discard)
            return ({"draw"} if self.stock else set()) | ({"take"} if may_take else set())
        cards = self.hands[seat]
        free = cuajo.without(cards, [self.covers[seat]])[0]
        discards = [card for card in free if card[0] != "K"] or [card for card in cards if card[0] != "K"]
        moves = {f"discard {card}" for card in discards} | {f"secret {card}" for card in free if free.count(card) == 4}
        if cards.count(self.triple) == 3:
            moves |= {f"secret {self.triple} {card}" for card in cards if card != self.triple}
        return moves

    def play(self, move):
        seat, (verb, *cards) = self.to_move, move.split()
        if verb in ("draw", "take"):
            self.card, self.source = (self.stock.pop(0), "stock") if verb == "draw" else (self.discard, "discard")
            self.takes, self.discard = (self.takes + 1) * (verb == "take"), None
            won = self.wins_with(seat, self.card)
            self.hands[seat].append(self.card)
            if won or self.only_kings(seat):
                self.win(seat)
            elif verb == "draw":
                self.asked = [other % 4 for other in range(seat + 1, seat + 4) if self.purro[other % 4]]
                self.to_move = [*self.asked, seat][0]
        elif verb == "pass":
            self.asked.pop(0)
            self.to_move = [*self.asked, self.turn][0]
        elif verb == "claim":
            self.hands[self.turn].remove(self.card)
            self.hands[seat].append(self.card)
            self.source = "claim"
            self.win(seat)
        elif verb == "secret":
            self.hands[seat] = [card for card in self.hands[seat] if card != cards[0]]
            self.secrets[seat].append(cards[0])
            self.covers[seat] = cards[1] if cards[1:] else self.covers[seat]
            self.collect(seat, self.rules["secret"])
            if self.only_kings(seat):
                self.win(seat)
        else:
            self.throw(seat, cards[0])

    def throw(self, seat, card):
        self.hands[seat].remove(card)
        self.discard = card
        if self.covers[seat] not in self.hands[seat]:
            self.covers[seat] = None
        if self.purro[seat] and not self.waits(seat):
            self.penalties[seat] = 2
        elif self.penalties[seat]:
            self.penalties[seat] -= 1
        self.purro[seat] = not self.penalties[seat] and bool(self.waits(seat))
        self.turn = self.to_move = (seat + 1) % 4
        if not self.stock and not self.wins_with(self.turn, card):
            self.to_move = None

    def only_kings(self, seat):
        return all(card[0] == "K" for card in self.hands[seat])

    def collect(self, payee, cents):
        for distance in (1, 3) if self.rules["partners"] else (1, 2, 3):
            self.scores[(payee + distance) % 4] -= cents
            self.scores[payee] += cents

    def win(self, seat):
        win = self.hands[seat], self.sowee, self.card, self.source, self.secrets[seat], self.stock
        self.collect(seat, cuajo.payment(*win, **self.rules))
        self.winner, self.to_move = seat, None


REFEREES = {"cuajo": CuajoReferee, "pekwa": PekwaReferee}
