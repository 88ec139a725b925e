import codecs
import csv
import io

from tests.support.pads import WITH_SECRET, Phone


def download(phone):
    answer = phone.http.get(f"/scorepad/{phone.id}.csv")
    assert answer.headers["content-disposition"].startswith("attachment;")
    assert answer.content.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"), newline="")))


def test_cuajo_has_a_line_for_each_hand_with_plain_numbers(client):
    phone = Phone.start(client.http, names=["Niño", 'Ben "B", Jr.', "Player 3", "Dan"])
    phone.add(1, "9.99")
    phone.add(0, win=WITH_SECRET | {"secrets": "Hb"})
    phone.edit("remove", hand=1)
    phone.edit("note", seat=3, count=1)
    heading, hand, playing = download(phone)
    assert heading[:8] == ["Hand", "Dealer", "Winner", "Niño", 'Ben "B", Jr.', "Player 3", "Dan", "Niño: total"]
    assert hand[:7] == ["1", "Niño", "Niño", "3.60", "-1.80", "0.00", "-1.80"]
    assert hand[15:] == ["1.30", "Win with no pair", WITH_SECRET["cards"], "Hb", "5e", "Ae", "claim", ""]
    assert playing[7:11] == ["3.10", "-1.80", "-0.50", "-0.80"]
    assert len(heading) == len(hand) == len(playing)


def test_names_stay_text_in_a_spreadsheet(client):
    for names in (["=1+1", "+63 917", "-A1", "@SUM(1)", "＝1", "007"], ["1/2", "TRUE", "May 5"]):
        phone = Phone.start(client.http, "pekwa", names)
        phone.add(1)
        heading, hand = download(phone)
        assert heading[3 : 3 + len(names)] == [f"'{name}" for name in names]
        assert hand[1:3] == heading[3:5]
        assert all(cell[0].isalpha() or cell[0] == "'" for cell in heading)
    assert download(Phone.start(client.http, "pekwa", ["a;=1+1", "b", "c"]))[0][3] == "a;'=1+1"
