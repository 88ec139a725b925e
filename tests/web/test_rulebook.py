import re

from baraha.cuajo import CuajoRules
from baraha.games import GAMES
from baraha.web.rulebook import cuajo_facts, pekwa_facts


def test_the_examples_show_what_their_captions_say():
    facts = cuajo_facts()
    ways = [facts[name].score.lines[0].kind for name in ("claimed", "drawn", "porbis")]
    assert ways == ["no_pair", "self_drawn", "porbis"]
    assert [example.score.total for example in facts["disputed"].values()] == [130, 180]
    assert facts["purro"].waits == ("5c", "5b")
    facts = pekwa_facts()
    assert len(facts["refusals"]) == len(facts["position"].legal_moves) == 3


def test_the_pages_have_every_option_preset_and_price(client):
    for name, game in GAMES.items():
        page = client.http.get(f"/rules/{name}").text
        for each in [*game.options, *game.presets.values()]:
            assert each.label in page or each.label == "Currency sign"
        assert set(re.findall(r'href="#(\w+)"', page)) == set(re.findall(r'<section id="(\w+)"', page))
    page, rules = client.http.get("/rules/cuajo").text, CuajoRules()
    for option in GAMES["cuajo"].options:
        if option.kind == "money":
            assert re.search(rf"<b>{option.label}</b>.*<b>\{rules.amount(getattr(rules, option.name))}</b>", page)
    assert client.http.get("/rules/poker").status_code == 404
