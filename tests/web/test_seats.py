import pytest

from tests.support.client import refused


def names(table):
    return [seat["name"] for seat in table.state()["seats"]]


def notices(table):
    return [line["text"] for line in table.socket().state["chat"]]


def test_people_pick_seats_and_the_host_fills_the_rest(client):
    table = client.open("cuajo", sit=False)
    table.sit(1, "Lola")
    table.sit(0, "Jun")
    jun = table.socket(0)
    assert refused(table.command(0, "swap", seat=1)) == (409, "seat_taken")
    assert jun.ask("swap", seat=3)["type"] == "reply"
    assert [message["room"]["seat"] for message in jun.heard if message["type"] == "state"] == [0, 3]
    assert table.command(1, "swap", seat=3, other=1).status_code == 200
    assert (names(table), table.state()["host"]) == (["", "Jun", "", "Lola"], 3)

    assert table.command(1, "set_seat", seat=0, to="easy").status_code == 200
    assert table.command(1, "fill").status_code == 200
    assert [seat["bot"] for seat in table.state()["seats"]] == ["easy", None, "normal", None]
    assert len(set(names(table))) == 4
    assert jun.next("update")["match"]["hand"] == 1
    assert refused(table.command(1, "swap", seat=0)) == refused(table.command(1, "set_seat", seat=0, to="open"))
    assert refused(table.command(1, "swap", seat=0)) == (409, "started")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("fill", {}),
        ("set_seat", {"seat": 0, "to": "easy"}),
        ("swap", {"seat": 0, "other": 2}),
        ("configure", {"hints": True}),
        ("stand_in", {"seat": 0}),
        ("link", {"seat": 0}),
    ],
)
def test_some_things_are_for_the_host_alone(client, kind, fields):
    table = client.open(sit=False)
    table.sit(0)
    table.sit(1)
    assert refused(table.command(1, kind, **fields)) == (403, "not_host")
    assert refused(table.command(None, kind, **fields)) == (401, "no_seat")


def test_a_private_link_moves_the_seat_and_works_again(client):
    table = client.open()
    phone, cards = table.socket(1), table.state(1)["view"]["cards"]
    link = phone.ask("link")
    assert link["url"] == f"{client.server.url}/t/{table.id}#key={link['key']}"
    assert phone.ask("link")["key"] == link["key"]
    assert table.get(seat=1).status_code == 200

    for _ in range(2):
        table.tokens["old"] = table.tokens[1]
        table.tokens[1] = table.command(None, "redeem", key=link["key"]).json()["token"]
        assert table.state(1)["view"]["cards"] == cards
        assert refused(table.get(seat="old")) == (401, "no_seat")
    state = phone.next("state")
    assert (state["room"]["seat"], state["scene"]["groups"]) == (None, [])
    assert notices(table)[-1] == "Ben moved to another device."
    for key in ("", table.tokens[1], "0" * 40):
        assert refused(table.command(None, "redeem", key=key)) == (403, "bad_key")


def test_the_host_hands_a_seat_back_once_and_all_are_told(client):
    table = client.open()
    old_link = table.command(2, "link").json()["key"]
    key = table.command(0, "link", seat=2).json()["key"]
    assert table.command(None, "redeem", key=key).json()["seat"] == 2
    assert notices(table)[-2:] == [
        "Ana made a link that hands the seat of Cora back.",
        "The seat of Cora was handed back.",
    ]
    assert refused(table.get(seat=2)) == (401, "no_seat")
    for spent in (key, old_link):
        assert refused(table.command(None, "redeem", key=spent)) == (403, "bad_key")


def test_a_newcomer_takes_over_a_bot_and_hints_go_off(client):
    table = client.open(seats=["open", "easy", "easy", "easy"])
    assert table.state()["hints"]
    assert table.sit(2, take_over=True).status_code == 200
    assert refused(table.sit(0, take_over=True)) == (409, "seat_taken")
    assert notices(table)[-1] == "Cora took over from Kalabaw."
    assert not table.state()["hints"]
    table.command(0, "configure", hints=True)
    assert table.play_until("pause")["hints"]
    assert table.state(2)["legal_moves"] == ["next"]


def test_play_goes_on_when_the_host_leaves(client):
    table = client.open(seats=["open", "open", "easy"], hands=2)
    table.command(0, "leave")
    assert refused(table.get(seat=0)) == (401, "no_seat")
    del table.tokens[0]
    assert table.play_until("over")["host"] == 1


def test_a_bot_stands_in_until_its_player_returns(client):
    table = client.open(seats=["open", "open", "easy"], hands=3)
    table.command(0, "stand_in", seat=1)
    away = table.tokens.pop(1)
    table.play_until("pause")
    assert table.move(0, "next").json()["match"]["hand"] == 2
    table.play_until("pause")
    table.tokens[1] = away
    state = table.move(1, "next").json()
    assert (state["seats"][1]["stand_in"], state["to_move"]) == (False, 0)
    assert notices(table)[-2:] == ["A bot is standing in for Ben.", "Ben is back."]


def test_names_and_chat_stay_text(client):
    table = client.open(sit=False)
    markup = '<img src=x onerror="alert(1)">{name}'
    table.sit(0, markup)
    table.sit(1, "  Jose\u0301\n\u202e\x1bRizal\0 ")
    assert names(table)[:2] == [markup, "José Rizal"]
    for name in ("", " \u200b ", "x" * 41):
        assert refused(table.sit(2, name)) == (422, "bad_name")
    table.command(0, "chat", text="<script>{0}</script> 👨‍👩‍👧")
    assert notices(table) == [f"{markup} sat down.", "José Rizal sat down.", "<script>{0}</script> 👨‍👩‍👧"]
    assert "<img src=x" not in client.http.get(f"/t/{table.id}").text
    assert refused(table.command(0, "chat", text="x" * 501)) == (422, "bad_chat")
    assert refused(table.command(0, "chat", phrase="rude")) == (422, "bad_chat")
    assert refused(table.command(None, "chat", text="hi")) == (401, "no_seat")


def test_chat_does_not_make_a_move_stale(client):
    table = client.open()
    state = table.turn()
    table.command(0, "chat", phrase="good_luck")
    table.command(1, "rename", name="Benjie")
    assert table.move(state["seat"], state["legal_moves"][0], state["version"]).status_code == 200
