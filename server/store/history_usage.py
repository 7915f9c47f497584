"""How much history each seat has written, and how much it may."""

from msgspec import Struct

from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.model.basics import GM
from clashgrid.server.base import limits
from clashgrid.server.store.interface import Record
from clashgrid.server.store.seats import GM_SEAT

_ROW_OVERHEAD = 100


class HistoryUsage(Struct):
    """The bytes of history that each seat has written. Checkpoints carry it, so it is never counted afresh."""

    seats: dict[str, int] = {}
    total: int = 0

    def copy(self) -> "HistoryUsage":
        return HistoryUsage(dict(self.seats), self.total)

    def add(self, record: Record) -> None:
        seat, cost = _seat_of(record), cost_of(record)
        self.seats[seat] = self.seats.get(seat, 0) + cost
        self.total += cost

    def check(self, record: Record, *, makes_room: bool = False) -> None:
        """Large edits are refused well before play is, and players well before the GM."""
        seat, cost = _seat_of(record), cost_of(record)
        is_large = cost > limits.LARGE_EDIT and not makes_room
        if seat != GM_SEAT:
            own = self.seats.get(seat, 0) + cost
            if is_large and own > limits.MAX_LARGE_EDITS_PER_PLAYER:
                raise Refused("limit", "You have saved a very long sheet too often. Shorten it, or ask the GM to save.")
            if own > limits.MAX_HISTORY_PER_PLAYER:
                raise Refused("limit", "Your seat has used up its share of the history. Ask the GM for a new seat.")
            if self.total - self.seats.get(GM_SEAT, 0) + cost > limits.MAX_HISTORY_OF_PLAYERS:
                raise Refused("limit", "The players have used up their share of this table's history.")
        if self.total + cost > limits.MAX_HISTORY:
            raise Refused("limit", "This table's history is full. Go on at a new table.")
        if is_large and self.total + cost > limits.MAX_HISTORY_FOR_LARGE_EDITS:
            raise Refused("limit", "This table's history has room for play, but not for large edits. Make a new table.")


def cost_of(record: Record) -> int:
    return len(record.body) + len(record.receipt) + _ROW_OVERHEAD


def _seat_of(record: Record) -> str:
    """What the server does by itself counts as the GM's."""
    seat = record.receipt.partition(":")[0]
    return GM_SEAT if seat == GM.seat else seat
