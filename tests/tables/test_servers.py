"""Two servers on one database."""

import asyncio

from baraha.tables import commands, log
from baraha.tables.errors import Conflict
from baraha.tables.presence import REPEAT_SECONDS, Crowd, Presence
from tests.support.tables import Recorder, in_loop, seated, service, step, until


@in_loop
async def test_the_same_move_or_seat_asked_of_two_servers_counts_once(database_url):
    async with service(database_url) as one, service(database_url) as other:
        here = await one.create(commands.NewTable("pekwa"))
        there = await other.get(here.table.id)
        tokens = {}
        for seat in range(4):
            asks = [live.command(commands.Sit(seat, "Ana"), None) for live in (here, there)]
            (won,) = [
                each for each in await asyncio.gather(*asks, return_exceptions=True) if type(each) is not Conflict
            ]
            tokens[seat] = won.token
        for _ in range(10):
            table = (await one.get(here.table.id)).table
            move = commands.Move(table.legal_moves(table.to_move)[0], table.version)
            asks = [live.command(move, tokens[table.to_move]) for live in (there, here)]
            answers = await asyncio.gather(*asks, return_exceptions=True)
            assert sorted(type(answer).__name__ for answer in answers) == ["Conflict", "Outcome"]
            assert here.table.hand.record() == there.table.hand.record()


@in_loop
async def test_a_move_on_one_server_wakes_the_other_without_polling(cluster):
    url = cluster.new_database()
    async with service(url, poll_seconds=600) as one, service(url, poll_seconds=600) as other:
        here, tokens = await seated(one)
        there = await other.get(here.table.id)
        told = Recorder(there, seat=2)
        await step(here, tokens)
        await until(lambda: told.steps and told.steps[-1].table.version == here.table.version)
        await until(lambda: here.presence.everywhere == Crowd(frozenset({2}), 0))
        there.watchers.clear()
        there.count_crowd()
        await until(lambda: here.presence.everywhere == Crowd())


@in_loop
async def test_polling_finds_a_move_that_no_wake_up_announced(tmp_path):
    async with service(tmp_path / "db") as one, service(tmp_path / "db") as other:
        here, tokens = await seated(one)
        told = Recorder(await other.get(here.table.id))
        await step(here, tokens)
        await until(lambda: told.steps)


@in_loop
async def test_one_server_gets_each_lease_and_only_when_the_last_has_run_out(database_url):
    async with service(database_url, poll_seconds=600) as one, service(database_url, poll_seconds=600) as other:
        table = (await seated(one, clock=100))[0].table

        async def leased(after):
            now = table.since + after
            asks = [each.database.write(lambda c: log.lease(c, [table.id], now, now + 5)) for each in (one, other)]
            return sum(map(len, await asyncio.gather(*asks)))

        assert [await leased(after) for after in (99, 101, 105, 107)] == [0, 1, 0, 1]


def test_the_people_of_a_dead_server_go_offline():
    presence = Presence()
    presence.hear("other", Crowd(frozenset({1}), 2), 0)
    assert presence.recount(REPEAT_SECONDS)
    assert presence.everywhere == (frozenset({1}), 2)
    assert presence.recount(3 * REPEAT_SECONDS)
    assert presence.everywhere == Crowd()
