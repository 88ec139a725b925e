"""The illustrated rules. Every price, count and worked example on those pages is the engine's own answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from baraha import cuajo, pekwa
from baraha.core.cards import Card
from baraha.core.errors import IllegalMove
from baraha.cuajo import kernel as cuajo_kernel
from baraha.cuajo import state as cuajo_state
from baraha.games import GAMES
from baraha.pekwa.cards import label
from baraha.web.rendering import render

_PURRO = "3c 4c 5c 3b 4b 5b Ao Ac Ae Jc Hc Kc Ko 5o 5e"
_PORBIS = "3o 4o 5o 3e 4e 5e Ac Ae Ab Ho Hc He Hb Jb Hb Kb"
_DISPUTED = "3e 4e 5e 4o 4c 4e 4e 4b 4c Ao Ac Ab Jo Ho Ko Kc"


class Example(NamedTuple):
    sowee: Card
    score: cuajo.Score


def _example(cards: str, sowee: Card, bounit: Card, source: str, go_with: str = "identical") -> Example:
    return Example(sowee, cuajo.score(cards, sowee=sowee, bounit=bounit, source=source, go_with=go_with))


def cuajo_facts() -> dict[str, Any]:
    dealt = cuajo.GAME.new_hand(cuajo.CuajoRules(), seed=0)
    ways = cuajo_state.PRICE_NAMES[: cuajo_state.COINS_PRICE]
    return {
        "dealer_cards": len(dealt.cards(0)),
        "other_cards": len(dealt.cards(1)),
        "stock": cuajo_state.STOCK_SIZE,
        "most_takes": cuajo_kernel.MAX_TAKES,
        "ways": ways,
        "additions": cuajo_state.PRICE_NAMES[len(ways) :],
        "purro": cuajo.analyze(_PURRO),
        "claimed": _example(f"{_PURRO} 5b", "Je", "5b", "claim"),
        "drawn": _example(f"{_PURRO} 5b", "Je", "5b", "stock"),
        "porbis": _example(_PORBIS, "3c", "Ab", "discard"),
        "disputed": {way: _example(_DISPUTED, "Ho", "4e", "claim", way) for way in ("identical", "sequence")},
    }


def pekwa_facts() -> dict[str, Any]:
    rules = pekwa.PekwaRules()
    mine = ["5s", "3s", "10s", "7d", "9d", "Kd", "5h", "6h", "Qh", "Ac", "2c", "8c", "Jc"]
    hands = [["6s", "8s"], ["7s", "5d"], ["6d", "4s"], mine]
    hand = pekwa.GAME.new_hand(rules, 3, deal=pekwa.GAME.stack(rules, 3, {"hands": hands}))
    for move in ("6s", "7s", "6d", "5s", "8s", "5d", "4s"):
        hand.play(move)
    position, refusals = hand.view(3), {}
    for move in ("10s", "5h", "pass"):
        try:
            hand.check(move)
        except IllegalMove as refusal:
            refusals[move] = str(refusal)
    while not hand.is_over:
        hand.play(hand.legal_moves()[0])
    players = next(option for option in pekwa.GAME.options if option.name == "players")
    layouts = {count: hand.layout(pekwa.GAME.rules({"players": count}), -1) for count in players.choices}
    return {
        "playable": ", ".join(map(label, position.legal_moves)),
        "position": position,
        "refusals": refusals,
        "ending": hand.view(None),
        "deals": {count: [len(cards) for cards in layout.hands] for count, layout in layouts.items()},
    }


_FACTS: dict[str, Callable[[], dict[str, Any]]] = {"cuajo": cuajo_facts, "pekwa": pekwa_facts}


async def rules_page(request: Request) -> Response:
    name = request.path_params["game"].lower()
    if name not in _FACTS:
        raise HTTPException(404)
    game = GAMES[name]
    presets = {preset: game.rules({"preset": preset}) for preset in game.presets}
    options = {option.name: option for option in game.options}
    shared = {"game": game, "rules": game.rules({}), "presets": presets, "options": options}
    return render(request, f"rulebook/{name}.html", **shared, **_FACTS[name]())  # type: ignore[arg-type]


routes = [Route("/rules/{game}", rules_page)]
