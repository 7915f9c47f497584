"""A GM and players at a Clashgrid table, and a fight for them that never ends."""

import asyncio
from collections.abc import Iterator
from secrets import token_hex
from time import perf_counter
from typing import Any

from harness.client import Broken, Client
from harness.encounters import FOE, HERO, HERO_AT
from support.server.process import key_of

Command = dict[str, Any]
_ROUNDS = 12


class Seat(Client):
    """It keeps the parts of the view that a script reads."""

    def __init__(self, port: int, link: str) -> None:
        super().__init__(port, key_of(link))
        self.view: dict[str, Any] = {}
        self.replies: dict[str, Any] = {}
        self._progress = asyncio.Event()

    def on_event(self, event: list[Any]) -> None:
        name, data = event
        if name == "snapshot":
            self.view = dict(data)
            self.seated()
        elif name == "update":
            if data["base"] != self.view["rev"]:
                raise Broken(f"A seat at revision {self.view['rev']} was sent the update from {data['base']}.")
            merged = {part: {**self.view[part], **data[part]} for part in ("characters", "scenes") if part in data}
            self.view |= data | {part: {id: one for id, one in all_.items() if one} for part, all_ in merged.items()}
            self._progress.set()

    async def until(self, rev: int) -> None:
        while self.view["rev"] < rev:
            self._progress.clear()
            await self._progress.wait()

    def send(self, message: Command) -> asyncio.Future[Any]:
        """A query or a command."""
        return (
            self.call("query", message) if "ask" in message else self.call("command", {"id": token_hex(8), **message})
        )

    def id_of(self, name: str) -> str:
        return next(key for key, character in self.view["characters"].items() if character["name"] == name)


class Party:
    """The first link is the GM's, and the second the hero's."""

    def __init__(self, port: int, links: list[str]) -> None:
        self.seats = [Seat(port, link) for link in links]
        self.gm, self.player = self.seats[:2]

    @classmethod
    def of(cls, port: int, links: dict[str, Any]) -> "Party":
        return cls(port, [links["gm"], *links["players"].values()])

    async def connect(self) -> "Party":
        await asyncio.gather(*(seat.connect() for seat in self.seats))
        self.hero, self.foe = self.gm.id_of(HERO), self.gm.id_of(FOE)
        return self

    async def send(self, seat: Seat, command: Command) -> float:
        """The seconds until the acknowledgement. It returns once the update has arrived."""
        began = perf_counter()
        answer = await seat.send(command)
        seconds = perf_counter() - began
        if not answer["ok"]:
            raise Broken(f"{command} was refused: {answer['message']}")
        await self.until(answer["rev"])
        return seconds

    async def until(self, rev: int) -> None:
        """Only the GM is sent every revision. Asking the others would add to the work that is being measured."""
        await self.gm.until(rev)

    def close(self) -> None:
        for seat in self.seats:
            seat.close()

    def refreshed(self, character: str) -> Command:
        return {"do": "set", "character": character, "hp": 900, "st": 900, "sp": 15, "light": 4, "ammo": 10}

    def answer(self, reaction: str) -> Command:
        question = self.gm.view["questions"][0]
        blocks = question["kind"] == "reaction" and question["who"] == self.foe
        return {"do": "answer", "prompt": question["id"], "with": reaction if blocks else "none"}

    def fight(self) -> Iterator[tuple[Seat, Command]]:
        """Each command and its sender. Send one before taking the next."""
        gm, player, hero = self.gm, self.player, self.hero
        if gm.view["combat"]:
            yield gm, {"do": "end-combat"}
        while True:
            yield gm, {"do": "start"}
            for number in range(_ROUNDS):
                yield gm, self.refreshed(hero)
                aside = gm.view["characters"][hero]["at"] == HERO_AT
                yield player, {"do": "move", "by": hero, "to": [3, 5] if aside else HERO_AT}
                yield player, {"do": "attack", "by": hero, "target": self.foe}
                while gm.view["questions"]:
                    yield gm, self.answer("block")
                yield player, {"do": "say", "text": f"That makes {number + 1}."}
                yield player, {"do": "end-turn"}
                yield gm, self.refreshed(self.foe)
                yield gm, {"do": "end-round"}
            yield gm, {"do": "end-combat"}
