"""The library's SQLite index. It only saves time: all that it holds comes from the cases."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

import msgspec

from polyplens.base.errors import StorageError
from polyplens.base.files import storing
from polyplens.base.folders import library_index
from polyplens.library.entry import Entry

VERSION = 1  # Raise it when a column's meaning changes. Any other version is made again.
_BUSY_S = 2.0
_TABLE = f"CREATE TABLE cases ({', '.join(Entry._fields)}, PRIMARY KEY (name))"
_INSERT = f"INSERT OR REPLACE INTO cases VALUES ({', '.join('?' * len(Entry._fields))})"
_DAMAGE_CODES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def read_index() -> list[Entry]:
    """The entries as they were last stored. An index that cannot be used is deleted."""
    if not library_index().exists():
        return []
    with _database() as database:
        return msgspec.convert(database.execute("SELECT * FROM cases").fetchall(), list[Entry])


def update_index(changed: Iterable[Entry], gone: Iterable[str]) -> None:
    with _database() as database:
        database.executemany(_INSERT, changed)
        database.executemany("DELETE FROM cases WHERE name = ?", ([name] for name in gone))


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    path = library_index()
    with storing(path):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
        try:
            with closing(sqlite3.connect(path, _BUSY_S)) as database, database:
                database.execute("PRAGMA secure_delete = ON")  # An erased ID must not linger.
                _lay_out(database)
                yield database
        except (sqlite3.Error, msgspec.ValidationError) as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _DAMAGE_CODES:
                path.unlink(missing_ok=True)
            raise StorageError(f"{path} cannot be used: {error}") from error


def _lay_out(database: sqlite3.Connection) -> None:
    version = database.execute("PRAGMA user_version").fetchone()[0]
    table = database.execute("SELECT sql FROM sqlite_master WHERE name = 'cases'").fetchone()
    if (version, table) != (VERSION, (_TABLE,)):
        database.executescript(
            f"BEGIN IMMEDIATE; DROP TABLE IF EXISTS cases; {_TABLE};"
            f"PRAGMA user_version = {VERSION}; COMMIT;"
        )
