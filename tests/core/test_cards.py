import pytest

from baraha import BadCard, cuajo, pekwa
from baraha.core.i18n import languages, speaking


def read(game, cards):
    return " ".join(game.PACK.texts(game.PACK.read(cards)))


@pytest.mark.parametrize(
    "cards",
    [
        "Ao Jc He Kb",
        "\ufeffAO,jc;;hE\r\n\r\n  kb\t",
        "1o 10c 11e 12b",
        "ace of coins, Jack of Cups, horse of swords, the king of batons",
        "as de oros, sota de copas, caballo de espadas, rey de bastos",
        "alas oros, sota kopas; kabayo espada\nhari ng bastos",
        "A o\u00a0Ｊｃ 11 e Kb",
        ["ao", "jack of cups", "He Kb"],
    ],
)
def test_spanish_cards_as_people_type_them(cards):
    assert read(cuajo, cards) == "Ao Jc He Kb"


@pytest.mark.parametrize(
    "cards", ["10h As 6c Qd", "TH as 6C qd", "10♥️ A♠ 6 ♣ Q♦", "ten of hearts, ace of spades, 6c, qd"]
)
def test_french_cards_as_people_type_them(cards):
    assert read(pekwa, cards) == "10h As 6c Qd"


@pytest.mark.parametrize(
    ("cards", "named"),
    [("Ao 2o", "'2o'"), ("Ks", "'ks'"), ("king of spoons", "'king spoons'"), ("K", "'k'"), ([5], "5"), (None, "None")],
)
def test_an_unknown_card_is_named(cards, named):
    with pytest.raises(BadCard, match=f"^{named} is not a card"):
        cuajo.PACK.read(cards)


def test_control_characters_are_not_repeated():
    with pytest.raises(BadCard) as error:
        cuajo.PACK.read("\x1b[2J")
    assert str(error.value).isprintable()


def test_an_endless_list_is_refused():
    with pytest.raises(BadCard, match="too long"):
        cuajo.PACK.read("Ao " * 10_000)


@pytest.mark.parametrize("game", [cuajo, pekwa])
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("table_names", [False, True])
def test_every_name_reads_back(game, language, table_names):
    with speaking(language, table_names):
        assert all(read(game, game.PACK.name(card)) == card for card in game.PACK.cards)
