"""Checkpoints, and the cursor that plays records forward from one."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct, msgpack
from msgspec.structs import asdict

from clashgrid.rules.grid.layout import Layout
from clashgrid.rules.model.state import State
from clashgrid.server.base.limits import MAX_RECORD
from clashgrid.server.store.format.changes import advance, patch
from clashgrid.server.store.format.packing import UNREADABLE, deflate, encode, inflate, pack, split_map, unpack
from clashgrid.server.store.format.records import Revision, read_record
from clashgrid.server.store.history_usage import HistoryUsage
from clashgrid.server.store.interface import Checkpoint, Record
from clashgrid.server.store.migrations.versions import StateMigrator, current_version, refuse_newer
from clashgrid.server.store.parts import PART_TYPES, Document, PartMapper, typed_part, typed_state

_FIRST_VERSION_COUNTED = 2


class _Saved(Struct, array_like=True):
    """A checkpoint's body."""

    version: int
    state: Raw
    usage: HistoryUsage = msgspec.field(default_factory=HistoryUsage)


class HistoryCursor:
    """A state that is moved forward by stored changes, of this version or older ones. Every method blocks.

    Its `document` is a `State` from the first record of this version on, and plain data before that.
    """

    def __init__(self, version: int, document: Any, usage: HistoryUsage | None = None) -> None:
        self.version = version
        self.document = document
        self.usage = usage or HistoryUsage()
        self._migrate = StateMigrator(version, current_version())
        self._type_parts = PartMapper(typed_part)
        self._state: State | None = None

    @classmethod
    def at(cls, checkpoint: Checkpoint, most: int = 0) -> "HistoryCursor":
        """It is ready once it has been given its `layouts_needed`. `most` bounds the size of one that is not ours."""
        saved = msgpack.decode(inflate(checkpoint.body, most), type=_Saved)
        refuse_newer(saved.version, "This table")
        fields, document = split_map(saved.state), {}
        if saved.version == current_version():
            for name, kind in (("characters", PART_TYPES["character"]), ("roster", PART_TYPES["sheet"])):
                parts = split_map(fields.pop(name))
                document[name] = {key: msgpack.decode(part, type=kind) for key, part in parts.items()}
        return cls(saved.version, document | {name: unpack(field) for name, field in fields.items()}, saved.usage)

    def layouts_needed(self) -> set[str]:
        return {scene["layout"] for scene in self.document["scenes"].values()}

    def fill_layouts(self, layouts: Mapping[str, bytes]) -> None:
        is_current = self.version == current_version()
        for scene in self.document["scenes"].values():
            data = inflate(layouts[scene["layout"]], MAX_RECORD)
            scene["layout"] = msgpack.decode(data, type=Layout) if is_current else unpack(data)
        if is_current:
            self.document = typed_state(self.document)

    @property
    def rev(self) -> int:
        return self.document.rev if isinstance(self.document, State) else int(self.document["rev"])

    def play(self, revision: Revision) -> None:
        if revision.version < self.version:
            raise ValueError("out of order")
        if revision.version > self.version:
            self._upgrade(revision.version)
        step = advance if isinstance(self.document, State) else patch
        self.document, self._state = step(self.document, revision.change), None

    def play_record(self, record: Record) -> Revision:
        """Play the next record, and count it."""
        if record.rev != self.rev + 1:
            raise ValueError("out of order")
        revision = read_record(record)
        self.play(revision)
        if revision.version >= _FIRST_VERSION_COUNTED:
            self.usage.add(record)
        return revision

    def skip_over(self, records: Sequence[Record]) -> bool:
        """Play the next records, and check only the state after the last. If it cannot, it says so and stays put."""
        if not isinstance(self.document, State):
            return False
        document: Any = self.document
        try:
            for rev, record in enumerate(records, self.rev + 1):
                revision = read_record(record)
                if (record.rev, revision.version) != (rev, self.version):
                    return False
                document = patch(document, revision.change)
                if document["rev"] != rev:
                    return False
            self.document = typed_state(document)
        except UNREADABLE:
            return False
        for record in records:
            self.usage.add(record)
        return True

    def _upgrade(self, version: int) -> None:
        is_current = version == current_version()
        self.document = self.state() if is_current else StateMigrator(self.version, version)(self.document)
        self.version = version
        self._migrate, self._type_parts = StateMigrator(version, current_version()), PartMapper(typed_part)

    def state(self) -> State:
        if isinstance(self.document, State):
            return self.document
        if self._state is None:
            self._state = msgspec.convert(self._type_parts(self._migrate(self.document)), State)
        return self._state


class CheckpointWriter:
    """Makes one table's checkpoints, encoding each layout only once."""

    def __init__(self) -> None:
        self._digests: dict[int, tuple[object, str]] = {}

    def write(self, head: HistoryCursor) -> tuple[Checkpoint, dict[str, bytes]]:
        """The checkpoint, and those of its layouts that the one before did not have.

        It is in the cursor's version, as the records that follow it may be.
        """
        known, self._digests = self._digests, {}
        state, layouts, scenes = _fields(head.document), {}, {}
        for scene_id, scene in state["scenes"].items():
            layout = _fields(scene)["layout"]
            if id(layout) in known:
                digest = known[id(layout)][1]
            else:
                data = encode(layout)
                digest = hashlib.sha256(data).hexdigest()[:32]
                layouts[digest] = deflate(data)
            self._digests[id(layout)] = layout, digest
            scenes[scene_id] = {**_fields(scene), "layout": digest}
        body, _ = pack((head.version, {**state, "scenes": scenes}, head.usage))
        return Checkpoint(head.rev, body), layouts


def _fields(part: Struct | Document) -> Document:
    return asdict(part) if isinstance(part, Struct) else part
