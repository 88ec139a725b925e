def test_the_json_is_the_same_for_any_number_of_jobs(run):
    words = "arena", "pekwa", "--bots", "Normal, easy", "--hands", "25000", "--seed", "3", "--players", "5", "--json"
    one, two = (run(*words, "--jobs", jobs).json for jobs in "12")
    assert one.pop("seconds") > 0 < two.pop("seconds")
    assert one == two
    assert (one["hands"], one["bots"], len(one["seat_wins"])) == (25000, ["normal", "easy"], 5)


def test_a_bot_of_your_own_and_a_single_deal(run):
    words = "arena", "pekwa", "--bots", "examples.own_bot:LongSuit,random", "--hands", "1"
    assert run(*words, "--json").json["score"]["low"] is None
    assert "Hands won by LongSuit" in run(*words).out


def test_bad_bots(run):
    run("arena", "cuajo", "--bots", "normal").refused("two bots")
    run("arena", "cuajo", "--bots", "normal,expret").refused("Did you mean expert")
    run("arena", "cuajo", "--bots", "normal,nowhere:Bot").refused("cannot be loaded")
