import io
import json
import random
from pathlib import Path

import msgspec
import pytest

import baraha
from baraha.core.record import MAX_BYTES, seal_deal

GOLDEN = Path(__file__).parent.parent / "golden"
OUTCOMES = json.loads((GOLDEN / "record-outcomes.json").read_text())


def golden(name="record-v1-cuajo.json"):
    return json.loads((GOLDEN / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", OUTCOMES)
def test_stored_records_open_whole(name):
    with (GOLDEN / name).open("rb") as file:
        hand = baraha.replay(file)
    assert [hand.result.winner, list(hand.result.scores)] == OUTCOMES[name]
    assert hand.record().items() <= golden(name).items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_as_editors_save_it(encoding):
    text = json.dumps(golden(), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert baraha.replay(text.encode(encoding)).is_over


def test_the_first_bad_move_is_named():
    record = golden()
    record["moves"][4] = record["moves"][9] = "discard Ko"
    with pytest.raises(baraha.BadRecord, match=r"Move 5 of the record, 'discard Ko'.*king cannot be discarded"):
        baraha.replay(record)


def test_a_seal_holds_only_for_its_own_deal():
    record = baraha.new_hand("cuajo", seed=1).record()
    assert seal_deal(record).hash != seal_deal(record).hash
    record["seal"] = msgspec.to_builtins(seal_deal(record))
    baraha.replay(record)
    record["deal"]["stock"].reverse()
    with pytest.raises(baraha.BadRecord, match="does not match its seal"):
        baraha.replay(record)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (json.dumps(golden())[:500], "cut short"),
        ("[" * 100_000, "nested too deeply"),
        (b"\x89PNG\xff\xfe", "not JSON"),
        ("[]", "not a Baraha record"),
        (golden() | {"format": 2}, "format 2"),
        (golden() | {"moves": [["draw"]]}, r"moves\[0\]"),
        (golden() | {"game": "poker"}, "no game 'poker'"),
        (golden() | {"names": ["Ana"]}, "one name for each"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_record(source, message):
    with pytest.raises(baraha.BadRecord, match=message):
        baraha.replay(source)


def test_a_huge_file_is_refused_unread():
    file = io.BytesIO(b" " * 3 * MAX_BYTES)
    with pytest.raises(baraha.BadRecord, match="too large"):
        baraha.replay(file)
    assert file.tell() == MAX_BYTES + 1


JUNK = [
    None,
    True,
    -1,
    7,
    10**30,
    10**5000,
    1.5,
    float("nan"),
    "",
    " ",
    "Ko",
    "\x00",
    "\ud800",
    "²",
    "{0}",
    [],
    {},
    [[]],
    {"a": 1},
]


def mutated(rng, data):
    if isinstance(data, dict | list) and data and rng.random() < 0.85:
        data = data.copy()
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if rng.random() < 0.1:
            del data[key]
        else:
            data[key] = mutated(rng, data[key])
        return data
    return rng.choice(JUNK)


def soup(rng):
    bits = [
        "secret",
        "discard",
        "pass",
        "play",
        "of",
        "king",
        "oros",
        "K",
        "10",
        "6",
        "o",
        "h",
        "♥",
        " ",
        " ",
        ",",
        "\n",
    ]
    return "".join(rng.choices([*bits, chr(rng.randrange(0x3000)), "\ud800", "\x1b"], k=rng.randrange(6)))


@pytest.mark.parametrize("name", OUTCOMES)
def test_fuzzed_readers_only_refuse_clearly(name):
    rng, record, refused = random.Random(name), golden(name), 0
    text, hand = json.dumps(record).encode(), baraha.replay(record | {"moves": []})

    def flipped():
        place = rng.randrange(len(text))
        return text[:place] + rng.randbytes(rng.randrange(3)) + text[place + 1 :]

    readers = [
        lambda: baraha.replay(mutated(rng, record)),
        lambda: baraha.replay(flipped()),
        lambda: hand.check(soup(rng)),
        lambda: hand.pack.read(soup(rng)),
        lambda: baraha.new_hand(
            hand.game, **{rng.choice([*record["rules"], "seed", "dealer", "deal"]): rng.choice(JUNK)}
        ),
    ]
    for read in readers * 400:
        try:
            read()
        except baraha.BarahaError as error:
            message = str(error)
        else:
            continue
        assert message.isprintable()
        assert 10 < len(message) < 500
        refused += 1
    assert refused > 1200
