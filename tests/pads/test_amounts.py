import pytest

from baraha.cuajo import CuajoRules
from baraha.pads.amounts import BadAmount, read_amount, write_amount

RULES = CuajoRules()
PRICES = ("porbis", "self_drawn", "both_pairs", "sowee_pair", "bounit_pair", "no_pair", "king_of_coins", "king")


def test_amounts_as_people_type_them():
    ways = {
        220: ["2.20", "$2.20", "2,20", "220¢", " 2.2 ", "₱ 2.20", "2,20 €", "220c", "220 Cents", "P2.20", "２．２０"],
        50: [".50", "0,5", "50¢", "\ufeff$.5"],
        300: ["$3", "3.", "3.00", "3 pesos", "PHP 3"],
        123450: ["1,234.50", "1.234,50", "$1,234.5"],
        0: ["0", "0.00"],
    }
    for cents, texts in ways.items():
        assert [read_amount(text, RULES) for text in [*texts, write_amount(cents)]] == [cents] * (len(texts) + 1)
    assert read_amount("Kč 2,20", CuajoRules(currency="Kč")) == 220


def test_a_bare_number_is_ambiguous_unless_no_price_has_cents():
    with pytest.raises(BadAmount, match=r"220 could mean \$2.20 or \$220.00") as refusal:
        read_amount("220", RULES)
    assert refusal.value.readings == (220, 22_000)
    assert read_amount("20", CuajoRules(secret=500, **dict.fromkeys(PRICES, 1000))) == 2000


def test_what_is_no_amount_is_refused():
    for text in ["", "abc", ".", "-2.20", "2.205", "2 20", "2.20¢", "$220¢", "1e3", "2.2.0", "0,220", "9" * 5000]:
        with pytest.raises(BadAmount) as refusal:
            read_amount(text, RULES)
        assert not refusal.value.readings, text
    with pytest.raises(BadAmount, match="The most"):
        read_amount("$9999999", RULES)
