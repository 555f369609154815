"""Checks an embedded club's folder before SQLite, which makes a new club of an empty file."""

from pathlib import Path

from clubsite import environment
from clubsite.environment import DATABASE_FILE, SECRET_KEY_FILE, BadSetting

UNFINISHED = "unfinished"  # A backup's database, until it is whole.
RESTORE = "restore a backup (docs/operations.md)"

_SMALLEST_PAGE = 512


def ensure_sound(folder: Path) -> None:
    """Call it before the settings are read, since they put a secret key in a new folder."""
    database, log = folder / DATABASE_FILE, folder / f"{DATABASE_FILE}-wal"
    if is_unfinished_backup(folder):
        raise BadSetting(f"CLUB_DATA_DIR: {folder} is a backup that was not finished: use another")
    size = _size(database)
    has_key = (folder / SECRET_KEY_FILE).exists() or environment.text("CLUB_SECRET_KEY")
    if not size and (_size(log) or (database.exists() and has_key)):
        raise BadSetting(
            f"CLUB_DATA_DIR: {database} is {'empty' if database.exists() else 'missing'}:"
            f" {RESTORE}, or delete {DATABASE_FILE}* to begin a new club"
        )
    if not log.exists() and size % _page_size(database):
        raise BadSetting(f"CLUB_DATA_DIR: {database} is damaged or cut short: {RESTORE}")


def is_unfinished_backup(folder: Path) -> bool:
    return (folder / UNFINISHED).exists() and not (folder / DATABASE_FILE).exists()


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0


def _page_size(database: Path) -> int:
    if not database.exists():
        return _SMALLEST_PAGE
    with database.open("rb") as file:
        return max(_SMALLEST_PAGE, int.from_bytes(file.read(18)[16:]))
