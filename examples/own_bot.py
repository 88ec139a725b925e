"""A Pekwa bot of your own, entered in the arena: it plays in the suit of which it holds the most cards."""

from baraha import View, arena


class LongSuit:
    def choose(self, view: View) -> str:
        suits = [card[-1] for card in view.cards]
        return max(view.legal_moves, key=lambda move: suits.count(move[-1]))


if __name__ == "__main__":
    for rival in ("random", "normal"):
        share = arena.run("pekwa", LongSuit, rival, hands=2000, seed=1).win_share
        print(f"Against three {rival}: wins {share.mean:.1%} ({share.low:.1%} to {share.high:.1%}); even is 25%.")
