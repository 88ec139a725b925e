import json

import msgspec
import pytest

import baraha
from baraha.core.record import seal_deal

NAMES = ["Ana", "Ben", "Cora", "Dado"]


def played(game, moves=1000):
    hand, bot = baraha.new_hand(game, seed=1), baraha.bot("random", seed=1)
    while not hand.is_over and len(hand.moves) < moves:
        hand.play(bot.choose(hand.view(hand.to_move)))
    return hand


@pytest.fixture
def replay(run):
    return lambda record, *flags: run("replay", "-", *flags, stdin=json.dumps(record))


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_a_file_and_standard_input_show_the_same(run, tmp_path, game):
    hand = played(game)
    text = json.dumps(hand.record() | {"names": NAMES}, indent=1)
    path = tmp_path / "hand.json"
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    ran = run("replay", path)
    assert ran == run("replay", "-", stdin=text) == run("replay", stdin=text.encode("utf-16"))
    assert f"{len(hand.moves)} moves, all legal." in ran.out
    assert "won the hand" in ran.out
    summary = run("replay", path, "--json").json
    assert (summary["moves"], summary["is_over"]) == (len(hand.moves), True)
    assert summary["result"]["scores"] == list(hand.result.scores)
    assert len(summary["events"]) == len(hand.events(None))


def test_numbers_as_other_tools_write_them(replay):
    record = played("pekwa").record()
    assert replay(record | {"format": 1.0, "dealer": "0"}) == replay(record | {"format": "1"}) == replay(record)


def test_a_seat_sees_only_its_own_cards(replay):
    hand = baraha.new_hand("cuajo", seed=1)
    for _move in range(6):
        hand.play(hand.legal_moves()[0])
    record = hand.record() | {"names": NAMES}
    swapped = json.loads(json.dumps(record))
    theirs, stock = swapped["deal"]["hands"][2], swapped["deal"]["stock"]
    place = next(place for place, card in enumerate(theirs) if card[0] == "K" and card != stock[-1])
    theirs[place], stock[-1] = stock[-1], theirs[place]
    for flags in ((), ("--json",)):
        assert replay(record, "--seat", "ben", *flags) == replay(swapped, "--seat", "1", *flags)
        assert replay(record, *flags) != replay(swapped, *flags)
    assert "Cora drew a card." in replay(record, "--seat", "1").out
    assert "drew a card." not in replay(record).out
    assert "Not finished" in replay(record).out


def test_until(replay):
    ran = replay(played("pekwa").record(), "--until", "5", "--json")
    assert ran == replay(played("pekwa", 5).record(), "--json")
    assert "After move 5" in replay(played("pekwa").record(), "--until", "5").out


def test_a_seal_is_checked_and_explained(replay):
    record = played("pekwa", 0).record()
    assert "There is no seal" in replay(record).out
    seal = seal_deal(record)
    record["seal"] = msgspec.to_builtins(seal)
    assert seal.hash in replay(record).out
    assert "does not prove that the shuffle was fair" in replay(record).words
    assert replay(record, "--json").json["seal"] == seal.hash
    record["deal"]["hands"].reverse()
    replay(record).refused("does not match its seal")


@pytest.mark.parametrize("game", ["cuajo", "pekwa"])
def test_names_stay_text(replay, game):
    record = played(game).record() | {"names": ["[red]:dog:[/]", "\x1b[2J\x9b\a", "a\nb\u202e\ud800", "{name} " * 14]}
    out = replay(record).out
    assert all(name in out for name in ("[red]:dog:[/]", r"\x1b[2J\x9b\x07", r"a\nb\u202e\ud800", "{name} {name}"))
    assert all(line.isprintable() for line in out.split("\n"))
    assert replay(record, "--json").out.isascii()
    assert replay(record, "--json").json["names"][:3] == record["names"][:3]
    refusal = replay(record, "--seat", "nobody")
    refusal.refused("Nobody is called 'nobody'")
    assert refusal.err.strip().isprintable()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not JSON"),
        (b'{"format": 1, "game": "pek', "cut short"),
        (b"[" * 200_000, "nested too deeply"),
        (b" " * 1_000_001, "too large"),
        (b'{"format": 2}', "format 2"),
        (b"[1]", "not a Baraha record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_not_records(run, tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    run("replay", tmp_path / "file").refused(cause)


def test_other_refusals(run, replay, tmp_path):
    run("replay", tmp_path).refused("is a folder")
    run("replay", tmp_path / "gone\x1b.json").refused("There is no file", r"gone\x1b.json")
    run("replay", tmp_path / ("x" * 300)).refused("cannot be used")
    run("replay", "last").refused("not finished a hand")
    record = played("pekwa").record()
    replay(record, "--seat", "4").refused("the seats are 0 to 3")
    replay(record, "--until", "999").refused("--until is 0 to")
    replay(record | {"names": ["Ana"] * 4}, "--seat", "Ana").refused("Several players")
    record["moves"][6] = "Zz"
    replay(record).refused("Move 7 of the record")
