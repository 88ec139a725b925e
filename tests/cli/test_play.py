import re

import pytest

import baraha
from baraha.cli import output
from baraha.cli.screens import screen_for
from baraha.cli.terminal.saves import Sitting
from baraha.cli.terminal.seating import Player
from baraha.games import GAMES

FIRST_CHOICES = ["1"] * 2000
PURRO = "3o 4o 5o 4o 4c 4e 4o 4c 4b Ao Ac Jc Hc Kc Ko"  # waits for Ae or Ab
SCATTERED = "Ao Ao Ac 5c 5c 5c 5b 5b Jo Jo Jb He He Hb Hb"  # has no use for 3e


@pytest.fixture
def play_deal(run):
    """Plays one hand from a set deal, by saving it and resuming."""

    def play_deal(game, deal, lines, people=1, dealer=0, **options):
        match = baraha.new_match(game, hands=1, dealer=dealer, **options)
        hand = match.new_hand(GAMES[game].stack(match.rules, dealer, deal))
        players = [Player()] * people + [Player(bot="normal")] * (match.rules.seats - people)
        Sitting(match, players, seed=1, hints=False, place=(0, hand)).save()
        return run("play", "--resume", stdin=lines)

    return play_deal


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("cuajo --hands 2 --no-partners --preset traditional --secret 5", {"partners": False, "secret": 5}),
        ("Pekwa --players 3 --start-rank 7 --ace-high --opening-card 7♦", {"ace_high": True, "opening_card": "7d"}),
    ],
)
def test_a_whole_match_leaves_records_that_replay(run, data, words, rules):
    ran = run("play", *words.split(), "--seed", "1", "--json", stdin=FIRST_CHOICES)
    match = ran.json
    assert (ran.status, match["is_over"], match["saved"]) == (0, True, None)
    assert rules.items() <= match["rules"].items()
    assert len(match["records"]) == len(match["results"]) == match["hands"] > 1
    replayed = [run("replay", path, "--json").json for path in match["records"]]
    assert [hand["result"] for hand in replayed] == match["results"]
    assert [sum(scores) for scores in zip(*(hand["result"]["scores"] for hand in replayed), strict=True)] == match[
        "totals"
    ]
    assert re.search("won the match!|is a tie", ran.err)
    assert not list((data / "saves").iterdir())


def test_a_seed_repeats_and_the_last_hand_can_be_replayed(run):
    first, again, other = (
        run("play", "pekwa", "--hands", 1, "--seed", seed, stdin=FIRST_CHOICES) for seed in (1, 1, 2)
    )
    assert first.out.split("Record:")[0] == again.out.split("Record:")[0] != other.out.split("Record:")[0]
    assert run("replay", "last", "--seat", "you").status == 0


@pytest.mark.parametrize("words", ["cuajo --preset traditional", "pekwa --players 6"])
def test_forty_columns_are_enough(run, monkeypatch, words):
    monkeypatch.setattr(output.console, "_width", 40)
    lines = ["help", "rules", "log", *FIRST_CHOICES]
    out = run("play", *words.split(), "--hands", 1, "--seed", 5, stdin=lines).out
    assert "…" not in out
    assert max(len(line) for line in out.splitlines() if not line.startswith("Record:")) <= 40


def test_pekwa_refusals_give_reasons(play_deal):
    deal = {"hands": ["6h 9h 6c 6d 6s", "", "", ""]}
    ran = play_deal("pekwa", deal, ["9H", "pass", "9", "", "zz", "hlep", "six of hearts"], dealer=3)
    for said in (
        "[6♥]",
        "1) 6♣ 2) 6♦ 3) 6♥ 4) 6♠",
        "9♥ has to wait for 8♥.",
        "You cannot pass while you can play",
        "There is no choice 9: the last is 4.",
        "'zz' is not a card",
        "Did you mean help?",
        "You played the 6 of hearts.",
    ):
        assert said in ran.words


def test_a_forced_pass_is_played_for_a_person(play_deal):
    ran = play_deal("pekwa", {"hands": ["", "6h 6c 6d 6s", "", ""]}, [], dealer=3)
    assert "None of your cards fits, so you pass. Maya played the 6 of" in ran.words


@pytest.mark.parametrize("typed", ["1", "1)", "3E", "discard 3e", "tres espada", "\ufeff 3 of swords \r"])
def test_purro_is_marked_on_the_discard(play_deal, typed):
    ran = play_deal("cuajo", {"hands": [PURRO + " 3e", "", "", ""], "sowee": "Ab"}, ["Ko", "draw", typed])
    assert "Discard and call purro: 1) 3e Waits: Ae Ab (7 unseen) Discard: 2) Ao" in ran.words
    assert "A king cannot be discarded." in ran.words
    assert "You already have sixteen cards" in ran.words
    assert "You discarded the 3 of swords. You called purro" in ran.words


def test_a_shown_card_that_does_not_fit_is_passed_for_a_person(play_deal):
    ran = play_deal("cuajo", {"hands": [PURRO + " 3e", SCATTERED, "", ""], "stock": "Kb"}, ["3e"])
    assert "Maya drew and showed the king of batons. It does not complete your hand, so you pass." in ran.words


def test_a_claim_and_its_payment(play_deal):
    deal = {"hands": [PURRO + " 3e", SCATTERED, "", ""], "sowee": "5e", "stock": "Ae"}
    ran = play_deal("cuajo", deal, ["3e", "claim ae"])
    assert "1) claim Ae You go out! 2) pass" in ran.words
    assert "Each opponent pays $0.90 This hand: You $1.80, Maya −$0.90, Kalabaw $0.00, Agila −$0.90" in ran.words
    assert "You and Kalabaw: $1.80 Maya and Agila: −$1.80" in ran.words
    assert "You and Kalabaw won the match!" in ran.words


def test_a_secret_is_offered_and_paid(play_deal):
    deal = {"hands": ["5e 5e 5e 5e Ao Ac 3c 3c 3b 3b 5c Jo Jo He He Hb", "", "", ""], "sowee": "4o"}
    ran = play_deal("cuajo", deal, ["1", "table"])
    assert "Lay a secret, for $0.50 from each opponent: 1) secret 5e" in ran.words
    assert "Secret 5e 5e 5e 5e (laid)" in ran.words
    assert "You (dealer) 1 secret $1.00 Maya −$0.50" in ran.words


@pytest.mark.parametrize(("game", "options"), [("cuajo", {}), ("cuajo", {"preset": "traditional"}), ("pekwa", {})])
def test_choices_are_the_legal_moves_and_their_notes_come_true(game, options):
    promises = set()
    for seed in range(8):
        hand, bot = baraha.new_hand(game, seed=seed, **options), baraha.bot("easy", seed=seed)
        screen = screen_for(hand, "ABCD")
        while (seat := hand.to_move) is not None:
            choices = screen.choices(hand.view(seat))
            assert sorted(choice.move for choice in choices) == sorted(hand.legal_moves())
            for choice in choices if game == "cuajo" else ():
                after = hand.copy()
                after.play(choice.move)
                if choice.move.startswith("discard"):
                    assert after.view(None).purro[seat] == choice.heading.endswith(("call purro", "stay purro"))
                    promises.add(choice.heading)
                elif choice.move in ("take", "claim"):
                    assert (after.is_over and after.result.winner == seat) == (choice.note is not None)
            hand.play(bot.choose(hand.view(seat)))
    assert game == "pekwa" or {"Discard and call purro", "Discard and lose purro"} <= promises


def test_commands(run):
    ran = run("play", "cuajo", "--seed", 5, "--self-drawn", 110, stdin=["?", "RULES", "score", "log", "quit", "1"])
    for said in ("How to play", "o coins, c cups", "Self-drawn $1.10 *", "Total $0.00", "This hand so far"):
        assert said in ran.words
    assert ran.out.endswith("The game is saved. To go on: baraha play cuajo --resume\n")
    assert "> 1" not in ran.out


def test_several_people_see_their_cards_only_after_the_hand_over(play_deal):
    deal = {"hands": [PURRO + " 3e", SCATTERED, "", ""], "sowee": "5e"}
    ran = play_deal("cuajo", deal, ["table", "", "Ao", "table", "log", "", "draw", "Jo", "log"], people=2)
    before, _first, between, second, after = re.split(r"Player \d: Cuajo|> Ao|> Jo", ran.out)
    assert "Player 1, press Enter" in before
    assert "Player 2, press Enter" in between
    assert "Player 2 drew the" in second
    assert "Player 2 drew a card." in after
    assert all("Your hand" not in shared and "drew the" not in shared for shared in (before, between, after))


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["cuajo", "--seats", "Ana, Easy, maya, random"], "Ana, Kalabaw (easy bot), maya, Agila (random bot)."),
        (["pekwa", "--seats", "easy,Ana,Ben"], "Maya (easy bot), Ana, Ben."),
        (["pekwa", "--people", "2", "--bots", "easy,random"], "Player 2, Maya (easy bot), Kalabaw (random bot)."),
        (["pekwa", "--people", "5"], "Player 4, Player 5."),
        (["pekwa", "--names", "[b]Luz", "--level", "easy", "--players", "3"], "[b]Luz, Maya (easy bot), Kalabaw (easy"),
    ],
)
def test_seating(run, words, names):
    assert names in run("play", *words).words


def test_bots_alone_need_no_input(run):
    assert run("play", "cuajo", "--people", 0, "--hands", 2, "--json").json["is_over"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pekwa --players 2", "Pekwa is for 3 to 6 players"),
        ("pekwa --people 7", "Pekwa is for 3 to 6 players"),
        ("cuajo --people 5", "5 people for 4 seats"),
        ("cuajo --people 99999999999", "No table has room"),
        ("pekwa --no-partners", "--partners is a rule of Cuajo, not of Pekwa"),
        ("pekwa --preset traditional", "no preset 'traditional'"),
        ("pekwa --opening-card 7d", "the opening card cannot be 7♦"),
        ("pekua", "Did you mean pekwa?"),
        ("pekwa --bots exprt", "Did you mean expert?"),
        ("pekwa --bots easy,easy", "one for each bot: 3"),
        ("pekwa --hands 1.5", "A match is 1 to"),
        ("pekwa --pace nan", "--pace is 0 to"),
        ("pekwa --people Ana,ana", "Two players are called"),
        ("pekwa --people A\x1bna", "printable characters"),
        ("pekwa --people ,", "names nobody"),
        ("cuajo --seats Ana,easy", "this game has 4 seats"),
        ("cuajo --seats Ana,easy --bots easy", "cannot go with"),
        ("pekwa --resume", "no saved game"),
        ("pekwa --resume --ace-high", "keeps its own players and rules"),
    ],
)
def test_bad_setups_change_nothing(run, data, words, cause):
    run("play", *words.split()).refused(cause)
    assert not data.exists()


def test_input_that_is_not_text_or_has_no_end(run):
    assert "is not a card" in run("play", "pekwa", "--seed", 1, stdin=b"\xff\xfe\x1b\n").out
    ran = run("play", "pekwa", "--seed", 1, stdin="x" * 5000)
    ran.refused("longer than the limit")
    assert "The game is saved" in ran.out
