"""The two threads that talk to SQLite, so that the event loop does not wait for a slow disk."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import chain
from queue import SimpleQueue
from threading import Thread
from time import perf_counter
from typing import Any, TypeVar

from clashgrid.server.base.errors import log
from clashgrid.server.store.interface import Conflict, StoreError
from clashgrid.server.store.sql import Row

T = TypeVar("T")
_Work = tuple[asyncio.Future[Any], Row | Callable[[sqlite3.Connection], Any]]
_LARGEST_GROUP = 64
_QUICK_SECONDS = 0.000_5
_HICCUP_SECONDS = 0.001_5
"""A commit counts as no slower than this, unless it stalls: one that folds in the log says little of the next."""
_STALL_SECONDS = 0.02
_LARGEST_QUICK_ROW = 64 * 1024


def _failure(error: Exception) -> Exception:
    if not isinstance(error, sqlite3.Error):
        return error
    if isinstance(error, sqlite3.IntegrityError):
        return StoreError("That table has been deleted.")
    log.error("The database failed: %s", error)
    return StoreError(f"The server cannot use its storage ({error}), so nothing was changed.")


@cache
def _statement(insert: str, columns: int, rows: int) -> str:
    return f"{insert} VALUES " + ",".join([f"({','.join('?' * columns)})"] * rows)


class Reader:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._thread = ThreadPoolExecutor(1, "store-reader")

    async def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return await asyncio.wrap_future(self._thread.submit(lambda: self._db.execute(sql, values).fetchall()))
        except sqlite3.Error as error:
            raise _failure(error) from None

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()


class Writer:
    """Rows for the journal that arrive while the disk is busy are written together, with one sync.

    Waking a thread and being woken by it costs more than a quick disk's sync. So while commits are quick and the
    thread has nothing in hand, the caller writes its own row.
    """

    def __init__(self, db: sqlite3.Connection, insert: str) -> None:
        self._db = db
        self._insert = insert
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Work | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="store-writer", daemon=True)
        self._closed = False
        self._in_hand = 0
        self.failures = 0
        self._typical_seconds = 2 * _QUICK_SECONDS
        self._thread.start()

    async def append(self, row: Row, size: int) -> None:
        if size > _LARGEST_QUICK_ROW or self._in_hand or self._closed or self._typical_seconds > _QUICK_SECONDS:
            await self._submit(row)
        elif failure := self._insert_rows([row]):
            raise failure

    def transaction(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        return self._submit(work)

    def close(self) -> None:
        self._closed = True
        self._queue.put(None)
        self._thread.join()
        self._db.close()

    def _submit(self, work: Row | Callable[[sqlite3.Connection], Any]) -> asyncio.Future[Any]:
        if self._closed:
            raise StoreError("The server is stopping.")
        done = self._loop.create_future()
        self._in_hand += 1
        self._queue.put((done, work))
        return done

    def _serve(self) -> None:
        while self._serve_batch():
            pass

    def _serve_batch(self) -> bool:
        """A call of its own, so that what it wrote is let go of before the next is waited for."""
        batch = [self._queue.get()]
        while len(batch) < _LARGEST_GROUP and not self._queue.empty():
            batch.append(self._queue.get())
        if rows := [(item[0], item[1]) for item in batch if item and isinstance(item[1], tuple)]:
            self._append(rows)
        for item in batch:
            if item is None:
                return False
            if callable(item[1]):
                self._loop.call_soon_threadsafe(self._settle, [item[0]], self._transact(item[1]))
        return True

    def _append(self, group: Sequence[tuple[asyncio.Future[Any], Row]]) -> None:
        futures, rows = zip(*group, strict=True)
        failure = self._insert_rows(rows)
        if isinstance(failure, Conflict) and len(group) > 1:
            for item in group:
                self._append([item])
        else:
            self._loop.call_soon_threadsafe(self._settle, futures, failure)

    def _insert_rows(self, rows: Sequence[Row]) -> Exception | None:
        # One statement is its own transaction, and waits for the interpreter's lock least often.
        statement = _statement(self._insert, len(rows[0]), len(rows))
        began = perf_counter()
        try:
            self._db.execute(statement, tuple(chain(*rows)))
        except sqlite3.IntegrityError:
            return Conflict()
        except Exception as error:
            self.failures += 1
            return _failure(error)
        seconds = perf_counter() - began
        counted = seconds if seconds > _STALL_SECONDS else min(seconds, _HICCUP_SECONDS)
        self._typical_seconds += (counted - self._typical_seconds) / 8
        return None

    def _transact(self, work: Callable[[sqlite3.Connection], Any]) -> object:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            result = work(self._db)
            self._db.commit()
        except Exception as error:
            self.failures += 1
            self._roll_back()
            return _failure(error)
        return result

    def _roll_back(self) -> None:
        try:
            self._db.rollback()
        except sqlite3.Error as error:
            log.error("The database could not roll back: %s", error)

    def _settle(self, futures: Sequence[asyncio.Future[Any]], outcome: object) -> None:
        self._in_hand -= len(futures)
        for future in futures:
            if future.cancelled():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
