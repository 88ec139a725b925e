"""A bot that takes an open seat at a live table, and plays the match over HTTP.

python examples/http_bot.py http://127.0.0.1:8000/t/TABLE SEAT
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url: str, body: dict[str, Any] | None = None, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, json.dumps(body).encode() if body else None, headers), timeout=30) as answer:
        return json.load(answer)


def choose(legal_moves: list[str], view: dict[str, Any]) -> str:
    """Your idea goes here. `view` is all that this seat has seen."""
    return "claim" if "claim" in legal_moves else random.choice(legal_moves)


def play(link: str, seat: int) -> None:
    url = link.replace("/t/", "/api/tables/")
    token = call(f"{url}/seats/{seat}", {"name": "Robot"})["token"]
    table = call(url, token=token)
    while not table["is_over"]:
        if not table["legal_moves"]:
            time.sleep(0.05)
            table = call(url, token=token)
            continue
        move = choose(table["legal_moves"], table["view"])
        try:
            table = call(f"{url}/moves", {"move": move, "version": table["version"]}, token)
            print(move)
        except HTTPError as error:
            if error.code != 409:  # 409: the table has moved on, so look again
                raise
            table = call(url, token=token)
    print("The match is over.")


if __name__ == "__main__":
    play(sys.argv[1], int(sys.argv[2]))
