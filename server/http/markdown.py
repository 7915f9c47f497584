"""The log as Markdown, in which whatever people typed stays text."""

import re
from collections.abc import Container
from functools import lru_cache

from clashgrid.rules.model.events import Note
from clashgrid.rules.model.views import LogEntry

_MARKUP = re.compile(r"[\\`*_\[\]#|~$@]|^[-+=]|:(?=//)|(?<=www)\.")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_HEADINGS = {"combat-started": "##", "round": "###"}


def escape(text: str) -> str:
    line = _BREAKS.sub(" ", text).strip().translate(_ENTITIES)
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


class Transcript:
    """Writes a log entry by entry, striking out the steps that were `undone`."""

    def __init__(self, undone: Container[int | None]) -> None:
        self._undone = undone
        self._in_list = False
        self._escape = lru_cache(maxsize=512)(escape)  # A fight says the same things round after round.

    def title(self, title: str) -> str:
        return f"# {escape(title)}\n"

    def entry(self, entry: LogEntry) -> str:
        written = []
        for line in entry.lines:
            text, undone = self._escape(line.text), entry.step in self._undone
            heading = isinstance(line.event, Note) and not undone and _HEADINGS.get(line.event.kind)
            gap = "\n" if heading or not self._in_list else ""
            written.append(f"{gap}{heading or '-'} {f'~~{text}~~' if undone else text}\n")
            self._in_list = not heading
        return "".join(written)
