"""The terminal's files in the user's data folder, which are never left half written."""

import os
import secrets
from pathlib import Path


def newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns, reverse=True)


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step: after a crash or on a full disk, it is either the old one or the new."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{secrets.token_hex(4)}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
