"""What a table does by itself: it declines questions that time out, and plays the characters on autopilot.

Both arrive as the GM's commands, with ids that every server would choose alike, so each happens once.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from operator import attrgetter
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from clashgrid import rules
from clashgrid.rules.engine import AnyCommand
from clashgrid.rules.model.commands import Answer
from clashgrid.rules.model.state import State
from clashgrid.rules.queries.autopilot import automatic_command
from clashgrid.server.base.protocol import Accepted, Rejected
from clashgrid.server.base.tasks import spawn
from clashgrid.server.live.cpu_budget import CpuAccount

AUTOPILOT_SECONDS = 0.7
_RETRY_SECONDS = 2
_DRIFT_SECONDS = 0.5
_IS_ON_AUTOPILOT = attrgetter("preferences.autopilot")


class Deadline(NamedTuple):
    """When the question put to the character `who` times out, on the monotonic clock."""

    who: str
    at: float


class Clock:
    """`submit` takes a command and the only revision at which it may be applied. `announce` is told of deadlines."""

    def __init__(
        self,
        submit: Callable[[AnyCommand, int], Awaitable[Accepted | Rejected]],
        announce: Callable[[Mapping[str, Deadline]], None],
        account: CpuAccount,
    ) -> None:
        self._submit, self._announce, self._account = submit, announce, account
        self._seconds_allowed = 0
        self._deadlines: dict[str, Deadline] = {}
        self._timeouts: dict[str, asyncio.Task[None]] = {}
        self._autopilot: asyncio.Task[None] | None = None
        self._stopped = False

    def review(self, state: State) -> None:
        """Call with each new state."""
        self._state = state
        if self._stopped:
            return
        if self._timeouts or state.questions:
            self._review_timeouts(state)
        if self._autopilot is None and _may_play_itself(state):
            self._autopilot = spawn(self._fly())

    def stop(self) -> None:
        self._stopped = True
        for task in filter(None, [*self._timeouts.values(), self._autopilot]):
            task.cancel()

    def seconds_left(self) -> dict[str, float]:
        return {question: deadline.at - monotonic() for question, deadline in self._deadlines.items()}

    def keep_pace(self, seconds_left: Mapping[str, float]) -> None:
        """Take on another server's deadlines where they are earlier, as it has had the questions for longer."""
        for question, left in self.seconds_left().items():
            if not self._stopped and seconds_left.get(question, left) < left - _DRIFT_SECONDS:
                self._timeouts[question].cancel()
                self._set_deadline(question, self._deadlines[question].who, seconds_left[question])
                self._announce(self._deadlines)

    def _review_timeouts(self, state: State) -> None:
        seconds = 0 if state.paused else state.options.answer_seconds
        wanted = {question.id: question.who for question in state.questions if seconds}
        for question in list(self._timeouts):
            if question not in wanted or seconds != self._seconds_allowed:
                self._timeouts.pop(question).cancel()
                del self._deadlines[question]
        self._seconds_allowed = seconds
        for question, who in wanted.items():
            if question not in self._timeouts:
                self._set_deadline(question, who, seconds)
        self._announce(self._deadlines)

    def _set_deadline(self, question: str, who: str, seconds: float) -> None:
        self._deadlines[question] = Deadline(who, monotonic() + seconds)
        self._timeouts[question] = spawn(self._time_out(question, seconds))

    async def _time_out(self, question: str, seconds: float) -> None:
        await asyncio.sleep(seconds)
        while await self._send(Answer(prompt=question, timed_out=True), f"timeout:{question}", self._state.rev):
            pass

    async def _decide(self, state: State) -> AnyCommand | None:
        return await self._account.run(lambda: automatic_command(state), rules.is_heavy(state))

    async def _fly(self) -> None:
        try:
            while _may_play_itself(self._state):
                before = self._state
                await asyncio.sleep(AUTOPILOT_SECONDS)
                state = self._state
                command = await self._decide(state) if _may_play_itself(state) else None
                if command and state is not before and command != await self._decide(before):
                    continue  # Someone else has just played, perhaps another server, so the pause begins again.
                again = command is not None and await self._send(command, "autopilot", state.rev)
                if not again and self._state is state:
                    break
        finally:
            self._autopilot = None

    async def _send(self, command: AnyCommand, name: str, rev: int) -> bool:
        """Whether it is worth looking again: the table has moved on, or its storage failed."""
        # Shielded, because the command's own effect cancels the task that is waiting for it.
        answer = await asyncio.shield(self._submit(replace(command, id=f"{name}@{rev}"), rev))
        if isinstance(answer, Rejected) and answer.code == "unavailable":
            await asyncio.sleep(_RETRY_SECONDS)
            return True
        return self._state.rev != rev


def _may_play_itself(state: State) -> bool:
    if state.combat is None or state.paused:
        return False
    return any(map(_IS_ON_AUTOPILOT, state.characters.values()))
