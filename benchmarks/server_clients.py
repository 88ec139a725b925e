"""Four sockets that play a table, against Baraha or boardgame.io, and the cost of a server's process (Linux)."""

import asyncio
import random
import re
import time
from pathlib import Path
from typing import Any, Self

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect


def cpu_seconds(pid: int) -> float:
    """User and system time of all of a process's threads."""
    return time.clock_gettime(~pid << 3 | 2)  # the clock that clock_getcpuclockid(3) names


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


async def _post(http: httpx.AsyncClient, path: str, body: object) -> Any:
    return (await http.post(path, json=body)).raise_for_status().json()


async def _connect(http: httpx.AsyncClient, path: str) -> ClientConnection:
    url = f"ws://127.0.0.1:{http.base_url.port}{path}"
    return await connect(url, compression=None, ping_interval=None, max_queue=None, proxy=None, open_timeout=60)


class Players:
    sockets: list[ClientConnection]
    is_over: bool

    async def move(self) -> None:
        """Make one random legal move, and return when all four have been told of it."""
        raise NotImplementedError

    async def close(self) -> None:
        await asyncio.gather(*[socket.close() for socket in self.sockets])


class BarahaPlayers(Players):
    """They speak as the browser does: every move is numbered, and gets a reply beside the four updates."""

    @classmethod
    async def sit(cls, http: httpx.AsyncClient, game: str = "pekwa", hands: int = 1) -> Self:
        table = (await _post(http, "/api/tables", {"game": game, "hands": hands}))["id"]
        seats = [await _post(http, f"/api/tables/{table}/seats/{seat}", {"name": f"P{seat}"}) for seat in range(4)]
        self = cls()
        self.sockets, self.frames = [], []
        for seat in seats:
            self.sockets.append(await _connect(http, f"/api/tables/{table}/socket"))
            await self.sockets[-1].send(_text({"type": "hello", "token": seat["token"]}))
            self.frames.append(msgspec.json.decode(await self.sockets[-1].recv()))
        self.is_over = self.frames[0]["match"]["is_over"]
        return self

    async def move(self) -> None:
        if waiting := self.frames[0].get("waiting"):
            seat, move = waiting[0], "next"
        else:
            seat = next(seat for seat, frame in enumerate(self.frames) if frame["scene"]["legal"])
            move = random.choice(self.frames[seat]["scene"]["legal"])
        await self.sockets[seat].send(
            _text({"type": "move", "id": 1, "move": move, "version": self.frames[seat]["version"]})
        )
        while await self._hear(seat) != "reply":
            pass
        for other in range(4):
            while self.frames[other]["version"] < self.frames[seat]["version"]:
                await self._hear(other)

    async def _hear(self, seat: int) -> str:
        message = msgspec.json.decode(await self.sockets[seat].recv())
        assert message["type"] != "error", message
        if message["type"] == "update":
            self.frames[seat] = message
            self.is_over = self.is_over or message.get("match", {}).get("is_over", False)
        return message["type"]


class PeerPlayers(Players):
    """They speak boardgame.io's own protocol, over Socket.IO's WebSocket transport."""

    @classmethod
    async def sit(cls, http: httpx.AsyncClient) -> Self:
        self = cls()
        self.match = (await _post(http, "/games/sevens/create", {"numPlayers": 4}))["matchID"]
        self.sockets, self.credentials, self.states, self.is_over = [], [], [], False
        for seat in range(4):
            body = {"playerID": str(seat), "playerName": f"P{seat}"}
            self.credentials.append((await _post(http, f"/games/sevens/{self.match}/join", body))["playerCredentials"])
        # One thing at a time: joining and connecting both rewrite the match's metadata, and can undo each other.
        for seat in range(4):
            socket = await _connect(http, "/socket.io/?EIO=4&transport=websocket")
            self.sockets.append(socket)
            await socket.recv()
            await socket.send("40/sevens,")
            await socket.recv()
            await socket.send("42/sevens," + _text(["sync", self.match, str(seat), self.credentials[seat], 4]))
            self.states.append((await self._hear(seat, "sync"))["state"])
            await self._hear(seat, "matchData")
        return self

    async def move(self) -> None:
        seat = int(self.states[0]["ctx"]["currentPlayer"])
        state = self.states[seat]
        card = random.choice(state["G"]["legal"])
        payload = {"type": "play", "args": [card], "playerID": str(seat), "credentials": self.credentials[seat]}
        update = ["update", {"type": "MAKE_MOVE", "payload": payload}, state["_stateID"], self.match, str(seat)]
        await self.sockets[seat].send("42/sevens," + _text(update))
        self.states = [await self._hear(other, "update") for other in range(4)]
        self.is_over = "gameover" in self.states[0]["ctx"]

    async def _hear(self, seat: int, event: str) -> Any:
        while True:
            packet = str(await self.sockets[seat].recv())
            if packet.startswith(f'42/sevens,["{event}"'):
                return msgspec.json.decode(packet.partition(",")[2])[2]
