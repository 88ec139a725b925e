"""The art is complete, and uses only what survives an external <use> under a strict content security policy."""

import gzip
import struct
from importlib.resources import files
from xml.etree import ElementTree as ET

import pytest

ART = files("baraha") / "web" / "static" / "art"
PACKS = {
    "spanish.svg": ([*"A345JHK"], "oceb"),
    "french.svg": ([*"A23456789", "10", *"JQK"], "cdhs"),
}
DRAWINGS = sorted(file.name for file in ART.iterdir() if file.name.endswith(".svg"))
# No styles, scripts, text, images, gradients, patterns, clip paths, masks or filters.
ALLOWED_TAGS = {"svg", "defs", "symbol", "use", "g", "path", "rect", "circle", "ellipse"}


def elements(name):
    return list(ET.fromstring((ART / name).read_bytes()).iter())


def tag(element):
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


def symbols(name):
    return {element.get("id"): element for element in elements(name) if tag(element) == "symbol"}


def parts(symbol):
    return [element.get("href") for element in symbol.iter() if tag(element) == "use"]


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_has_a_symbol_for_each_card_and_suit(name):
    ranks, suits = PACKS[name]
    expected = {f"card-{rank}{suit}": "0 0 200 300" for rank in ranks for suit in suits}
    expected |= {f"suit-{suit}": "0 0 100 100" for suit in suits}
    assert {key: symbol.get("viewBox") for key, symbol in symbols(name).items()} == expected


@pytest.mark.parametrize("name", PACKS)
def test_each_card_shows_its_own_rank_suit_and_number_of_pips(name):
    ranks, suits = PACKS[name]
    cards = symbols(name)
    for rank in ranks:
        for suit in suits:
            used = parts(cards[f"card-{rank}{suit}"])
            assert used[:2] == [f"#blank-{suit}", f"#index-{rank}"]
            if rank.isdigit():
                assert used.count(f"#pip-{suit}") == int(rank), rank + suit


@pytest.mark.parametrize(("suit", "variable"), [("c", "--clubs"), ("d", "--diamonds")])
def test_clubs_and_diamonds_follow_the_four_colour_option(suit, variable):
    cards = symbols("french.svg")
    for rank in PACKS["french.svg"][0]:
        assert cards[f"card-{rank}{suit}"].get("color").startswith(f"var({variable}, #")


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_is_a_small_download(name):
    data = (ART / name).read_bytes()
    assert len(data) <= 70_000
    assert len(gzip.compress(data)) <= 18_000


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_reference_resolves_and_every_part_is_used(name):
    everything = elements(name)
    ids = [f"#{element.get('id')}" for element in everything if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(parts(everything[0])) == set(ids) - {f"#{key}" for key in symbols(name)}


@pytest.mark.parametrize("name", DRAWINGS)
def test_only_plain_shapes_are_used(name):
    for element in elements(name):
        assert tag(element) in ALLOWED_TAGS
        assert not {"style", "class", "clip-path", "mask", "filter"} & element.attrib.keys()
        assert not any("url(" in value for value in element.attrib.values())


def test_icons_share_a_grid_and_take_the_colour_of_the_text():
    looks = {(icon.get("viewBox"), icon.get("fill"), icon.get("stroke")) for icon in symbols("icons.svg").values()}
    assert looks == {("0 0 24 24", "none", "currentColor")}


@pytest.mark.parametrize("size", [192, 512])
def test_home_screen_icons_are_the_size_they_claim(size):
    data = (ART / f"icon-{size}.png").read_bytes()
    assert data.startswith(b"\x89PNG")
    assert struct.unpack_from(">II", data, 16) == (size, size)
