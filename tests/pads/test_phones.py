"""Two phones on one pad: nothing is lost or doubled without a word."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import refused
from tests.support.pads import NAMES, Phone


@pytest.fixture
def phones(client):
    one = Phone.start(client.http)
    one.add(0, "1.00")
    return one, Phone(client.http, one.id)


def test_the_same_entry_from_both_or_sent_twice_counts_once(phones):
    for phone in phones:
        phone.edit("note", seat=2, count=1)
    for phone in phones:
        phone.add(1, "2.20")
    assert (phones[1].sheet["played"], phones[1].totals) == (2, [-20, 290, -120, -150])


def test_a_second_hand_must_be_insisted_on(phones):
    one, other = phones
    one.add(1, "2.20")
    answer = other.send("add", entry={"winner": 1, "amount": "220¢"})
    assert refused(answer) == (409, "hand_added")
    assert "Ben won $2.20" in answer.json()["message"]
    assert refused(other.send("note", seat=0, count=1)) == (409, "hand_added")
    assert other.look()["played"] == 2
    assert other.add(1, "220¢")["played"] == 3


def test_a_secret_noted_meanwhile_is_not_wiped_out(phones):
    one, other = phones
    one.edit("note", seat=3, count=1)
    assert refused(other.send("add", entry={"winner": None, "noted": [0, 0, 0, 0]})) == (409, "pad_changed")
    assert refused(other.send("note", seat=3, count=2)) == (409, "pad_changed")
    assert other.edit("note", seat=0, count=1)["noted"] == [1, 0, 0, 1]


def test_corrections_clash_only_on_the_same_thing(phones):
    one, other = phones
    one.edit("correct", hand=1, entry={"winner": 2, "amount": "1.00"})
    one.configure(names=["Annie", *NAMES[1:]])
    assert refused(other.send("correct", hand=1, entry={"winner": 0, "amount": "3.00"})) == (409, "hand_changed")
    assert refused(other.send("remove", hand=1)) == (409, "hand_changed")
    assert refused(other.configure(hands=4)) == (409, "setup_changed")
    other.look()
    one.add(None)
    assert other.edit("correct", hand=1, entry={"winner": 0, "amount": "3.00"})["played"] == 2


def test_of_many_at_once_exactly_one_is_stored(client, phones):
    crowd = [Phone(client.http, phones[0].id) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: crowd[n].send("add", entry={"winner": 1, "amount": f"{n}.00"}), range(8)))
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200, *[409] * 7]
    assert [hand["cents"] for hand in phones[0].look()["hands"]] == [100 * statuses.index(200), 100]


def test_asking_for_news_costs_little_when_there_is_none(client, phones):
    one, other = phones
    assert client.http.get(f"{other.path}?after=2").json() == {"version": 2}
    one.add(None)
    news = client.http.get(f"{other.path}?after=2&hands=1").json()
    assert (len(news["hands"]), news["earlier"]) == (1, 1)
