"""Every limit of a server. `baraha serve --limit NAME=VALUE` changes one, and docs/hosting.md explains each."""

from collections.abc import Iterable
from typing import Annotated

import msgspec

from baraha.core.cards import tidy
from baraha.core.errors import BadOption, quoted, suggestion
from baraha.core.i18n import _
from baraha.core.match import MAX_HANDS

Count = Annotated[int, msgspec.Meta(ge=1, le=10**12)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=10**9)]


class Limits(msgspec.Struct, frozen=True):
    """A client is one IPv4 address or one IPv6 network, so a whole household counts as one."""

    message_bytes: Count = 65_536
    name_length: Annotated[int, msgspec.Meta(ge=1, le=100)] = 40
    chat_length: Count = 500
    chat_per_minute: Count = 60
    hands: Annotated[int, msgspec.Meta(ge=1, le=MAX_HANDS)] = 1_000
    history_tables: Count = 500
    pad_bytes: Count = 16_000_000
    requests_per_second: Count = 3_000
    tables_per_hour: Count = 3_000
    wrong_codes_per_hour: Count = 60
    sockets_per_client: Count = 500
    sockets: Count = 20_000
    socket_queue_bytes: Count = 1_000_000
    bot_threads: Annotated[int, msgspec.Meta(ge=1, le=256)] = 2
    idle_seconds: Seconds = 300
    offer_seconds: Seconds = 1.2
    host_seconds: Seconds = 120
    lease_seconds: Seconds = 2
    poll_seconds: Seconds = 1
    wait_seconds: Seconds = 25
    database_seconds: Seconds = 15


def read_limits(settings: Iterable[str]) -> Limits:
    """The default limits, changed by texts such as `chat_length=200`."""
    values = {}
    for setting in settings:
        name, _equals, value = (part.strip() for part in tidy(setting).partition("="))
        name = name.replace("-", "_")
        if name not in Limits.__struct_fields__:
            hint = suggestion(name, Limits.__struct_fields__)
            raise BadOption(_("There is no limit {name}.", name=quoted(name)) + " " + hint)
        values[name] = value.replace("_", "")
    try:
        return msgspec.convert(values, Limits, strict=False)
    except msgspec.ValidationError as error:
        raise BadOption(_("A limit is written NAME=NUMBER. {detail}.", detail=error)) from None
