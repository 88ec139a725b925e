import asyncio
import copy
import threading

import pytest

from baraha import bots, new_hand
from baraha.tables import commands, play
from baraha.tables.entries import Played, StoodIn
from baraha.tables.errors import Forbidden
from baraha.tables.thinking import Thinkers
from tests.support.client import TWO_CLAIMS
from tests.support.tables import Recorder, in_loop, seated, service, step, until

NO_FIT = copy.deepcopy(TWO_CLAIMS)
NO_FIT["deal"]["stock"] = "4b"


@in_loop
async def test_a_forced_pass_on_an_offer_waits_its_beat_when_other_people_could_notice(tmp_path):
    async with service(tmp_path / "db", [NO_FIT], offer_seconds=0.1) as tables:
        live, tokens = await seated(tables, "cuajo")
        await step(live, tokens, "discard Ac")
        told = Recorder(live)
        await step(live, tokens, "draw")
        await until(lambda: live.table.to_move == 3)
        drawn, first, second = told.steps
        assert [first.entry, second.entry] == [Played(0, "pass", True), Played(1, "pass", True)]
        assert first.table.updated - drawn.table.updated >= 0.099
        assert second.table.updated - first.table.updated >= 0.099


@in_loop
async def test_a_person_among_bots_never_waits_for_that_beat(tmp_path):
    async with service(tmp_path / "db", [NO_FIT], offer_seconds=600) as tables:
        live, tokens = await seated(tables, "cuajo")
        await step(live, tokens, "discard Ac")
        await step(live, tokens, "draw")
        for seat in (1, 2, 3):
            assert live.table.version == 3
            await live.command(commands.Leave(), tokens[seat])
        assert live.table.hand.moves[2:4] == ("pass", "pass")


@in_loop
async def test_without_a_clock_nothing_is_ever_due_and_with_one_bots_stand_in(tmp_path):
    async with service(tmp_path / "db") as tables:
        live, tokens = await seated(tables, seats=["open", "easy", "easy"], hands=2)
        await until(lambda: live.table.to_move == 0)
        assert play.due(live.table, 1) is None
        told = Recorder(live)
        await live.command(commands.Configure(clock=1), tokens[0])
        await until(lambda: live.table.phase == "pause")
        assert told.steps[1].entry == StoodIn(0, on=True)
        assert told.steps[1].table.updated - told.steps[0].table.updated >= 0.999
        # With everyone away, the match waits instead of playing itself out.
        assert (live.table.waiting, play.due(live.table, 1)) == ((0,), None)
        await step(live, tokens, "next")
        assert (live.table.hand_number, live.table.seats[0].stand_in) == (2, False)


@in_loop
async def test_clocks_and_bots_resume_on_a_new_server_that_nobody_visits(database_url):
    async with service(database_url) as tables:
        clocked, _ = await seated(tables, seats=["open", "easy", "easy"], hands=1, clock=1)
        bots_only, _ = await seated(tables, seats=["easy"] * 4, hands=2)
    assert "over" not in (clocked.table.phase, bots_only.table.phase)
    async with service(database_url) as tables:
        await until(lambda: [live.table.phase for live in tables.loaded.values()] == ["over", "over"])


@in_loop
async def test_an_idle_table_leaves_memory_and_comes_back_whole(tmp_path):
    async with service(tmp_path / "db", idle_seconds=0.05) as tables:
        watched, _ = await seated(tables)
        watched = await tables.get(watched.table.id)
        Recorder(watched)
        idle, tokens = await seated(tables, "cuajo")
        await step(idle, tokens)
        await idle.command(commands.Chat("See you tomorrow"), tokens[1])
        await until(lambda: list(tables.loaded.values()) == [watched])
        back = await tables.get(idle.table.id)
        assert back is not idle
        assert (back.table.hand.record(), back.table.chat) == (idle.table.hand.record(), idle.table.chat)
        await step(back, tokens)


@in_loop
async def test_a_clock_runs_out_even_after_its_table_has_left_memory(tmp_path):
    async with service(tmp_path / "db", idle_seconds=0.05) as tables:
        live, _ = await seated(tables, clock=1)
        await until(lambda: not tables.loaded)
        await until(lambda: tables.moves > live.table.version)


@in_loop
async def test_anyone_acts_for_a_host_who_stays_away(tmp_path):
    async with service(tmp_path / "db", host_seconds=1e-6) as tables:
        live, tokens = await seated(tables)
        host = Recorder(live, seat=0)
        with pytest.raises(Forbidden):
            await live.command(commands.StandIn(seat=0), tokens[2])
        live.watchers.remove(host)
        live.count_crowd()
        await live.command(commands.StandIn(seat=0), tokens[2])
        assert (await live.command(commands.Link(seat=0), tokens[2])).key


@in_loop
async def test_bots_think_off_the_loop_and_less_the_more_are_waiting():
    thinkers, go = Thinkers(2), threading.Event()
    assert await thinkers.run(lambda effort: effort) == 1
    jobs = [asyncio.create_task(thinkers.run(lambda effort: go.wait() and effort)) for _ in range(200)]
    await until(lambda: thinkers.jobs == 200)
    go.set()
    assert (await asyncio.gather(*jobs))[2:4] == [0, 0]
    assert await thinkers.run(lambda effort: effort) == 1
    thinkers.close()


@in_loop
async def test_a_bot_that_fails_does_not_stall_its_table(monkeypatch, caplog):
    monkeypatch.setattr(bots, "bot", None)
    hand, thinkers = new_hand("cuajo", seed=1), Thinkers(1)
    assert await thinkers.choose("normal", hand.view(0), True) in hand.legal_moves()
    assert "bot failed" in caplog.text
    thinkers.close()
