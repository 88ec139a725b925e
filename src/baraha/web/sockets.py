"""The WebSocket of a table. Each socket has a bounded queue of its own, so a slow one delays nobody else."""

import asyncio
import logging
import time
from collections import deque
from contextlib import suppress

import msgspec
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from baraha.core.errors import BarahaError
from baraha.tables import commands
from baraha.tables.errors import NoTable
from baraha.tables.live import LiveTable
from baraha.web import telling, wire
from baraha.web.answers import decode, explain
from baraha.web.feed import Feed
from baraha.web.metrics import Metrics
from baraha.web.quotas import Quotas, client_of

logger = logging.getLogger("baraha.sockets")

_encode = msgspec.json.Encoder().encode


class _Numbered(msgspec.Struct):
    id: int | None = None


class Connection:
    """It speaks ASGI directly: this is the server's hottest path."""

    def __init__(self, socket: WebSocket, live: LiveTable) -> None:
        state = socket.app.state
        self._socket = socket
        self._live = live
        self._client = client_of(socket.scope)
        self._quotas: Quotas = state.quotas
        self._metrics: Metrics = state.metrics
        self._most_queued: int = state.tables.limits.socket_queue_bytes
        self._feed = Feed(live, state.tables.limits, self._queue, self._close)
        self._token: str | None = None
        self._outbox: deque[str] = deque()
        self._queued = 0
        self._is_busy = False
        self._loop = asyncio.get_running_loop()
        self._wake: asyncio.Future[None] = self._loop.create_future()
        self._closed: asyncio.Future[int] = self._loop.create_future()

    async def run(self, receive: Receive, send: Send) -> int:
        """Serve until the client goes or is sent away, and give the code to close with."""
        reading, writing = self._loop.create_task(self._read(receive)), self._loop.create_task(self._write(send))
        try:
            return await self._closed
        finally:
            self._close(1001)
            self._feed.stop()
            writing.cancel()
            self._outbox.clear()
            # A command that is under way is never cancelled: its table must hear how the commit went.
            if not self._is_busy:
                reading.cancel()
            await asyncio.gather(reading, writing, return_exceptions=True)

    def _close(self, code: int) -> None:
        if not self._closed.done():
            self._closed.set_result(code)

    def _queue(self, message: wire.Message) -> None:
        if self._closed.done():
            return
        if self._queued > self._most_queued:
            self._metrics.slow_sockets += 1
            self._close(wire.TRY_LATER)
            return
        text = _encode(message).decode()
        self._outbox.append(text)
        self._queued += len(text)
        if not self._wake.done():
            self._wake.set_result(None)

    async def _write(self, send: Send) -> None:
        try:
            while True:
                await self._wake
                while self._outbox:
                    text = self._outbox.popleft()
                    self._queued -= len(text)
                    await send({"type": "websocket.send", "text": text})
                self._wake = self._loop.create_future()
        finally:
            self._close(1001)

    async def _read(self, receive: Receive) -> None:
        try:
            while not self._closed.done() and (message := await receive())["type"] == "websocket.receive":
                self._is_busy = True
                await self._answer(message.get("text") or message.get("bytes") or "")
                self._is_busy = False
        finally:
            self._close(1000)

    async def _answer(self, text: str | bytes) -> None:
        try:
            self._quotas.requests.spend(self._client)
            await self._obey(decode(text, wire.Incoming))
        except Exception as error:
            if not isinstance(error, BarahaError):
                logger.exception("A socket's message could not be handled")
            _status, code, message = explain(error)
            refusal = wire.Error(code, message)
            with suppress(BarahaError):
                refusal.id = decode(text, _Numbered).id
            self._queue(refusal)

    async def _obey(self, asked: wire.Incoming) -> None:
        if isinstance(asked, commands.Move):
            started = time.perf_counter()
            await self._live.command(asked, self._token)
            self._metrics.move_seconds.observe(time.perf_counter() - started)
            self._queue(wire.Reply(asked.id))
        elif isinstance(asked, wire.Ping):
            self._queue(wire.Reply(asked.id))
        elif isinstance(asked, wire.Hello):
            await self._greet(asked)
        else:
            if isinstance(asked, commands.Rematch):
                self._quotas.tables.spend(self._client)
            outcome = await self._live.command(asked, self._token)
            self._queue(telling.reply(self._socket, self._live.table.id, asked.id, outcome))

    async def _greet(self, hello: wire.Hello) -> None:
        try:
            # Asked for again, since a table that nobody was following may have left memory in the meantime.
            live = await self._socket.app.state.tables.get(self._live.table.id)
        except BarahaError as error:
            self._close(_close_code(error))
            return
        if live is not self._live:
            self._close(wire.TRY_LATER)
        elif not self._closed.done():
            self._token = hello.token
            self._feed.speak_for(hello.token)
            if hello.id is not None:
                self._queue(wire.Reply(hello.id, self._feed.seat))


def _close_code(error: BarahaError) -> int:
    return wire.GONE if isinstance(error, NoTable) else wire.TRY_LATER


class TableSocket:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        state = socket.app.state
        # Accepted first, because a browser is never told why a handshake was refused.
        with suppress(OSError, RuntimeError, TimeoutError):  # the client has gone, or takes nothing more
            await socket.accept()
            try:
                with state.quotas.socket(client_of(scope)):
                    live = await state.tables.get(socket.path_params["id"].lower(), fresh=False)
                    code = await Connection(socket, live).run(receive, send)
            except BarahaError as error:
                await send({"type": "websocket.send", "text": _encode(wire.Error(error.code, str(error))).decode()})
                code = _close_code(error)
            async with asyncio.timeout(1):
                await send({"type": "websocket.close", "code": code})


routes = [WebSocketRoute("/api/tables/{id}/socket", TableSocket())]
