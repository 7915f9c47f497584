"""The stated limits on what a table holds, and the bounded types that enforce them on decoding."""

from typing import Annotated

from msgspec import Meta

MAX_SIDE = 500
MAX_WALLS = 20_000
MAX_DOORS = 2_000
MAX_WALL_LENGTH = 200_000
MAX_SOLIDS = 100_000
MAX_LAMPS = 500
MAX_LIGHT_RADIUS = 60
MAX_PATCHES = 100
MAX_DRAWING_POINTS = 200
MAX_PLAYER_DRAWINGS = 100
MAX_SCENE_DRAWINGS = 300
MAX_DRAWINGS = 600
MAX_PINS = 500
MAX_BRUSHED = 50_000
MAX_WALL_PIECES = 40_000
MAX_TOKEN_SIZE = 10
MAX_CHARACTERS = 500
MAX_SCENES = 50
MAX_ROSTER = 200
MAX_PROPOSALS = 50
MAX_REST_HOURS = 1_000
MAX_ITEMS = 30
MAX_SPILLS = 200
MAX_FORMS = 6
MAX_COUNTERS = 8
MAX_MARKS = 60
MAX_INVENTORY = 100
MAX_REMARK = 200
MAX_MONEY = 999_999_999_999
MAX_HANDOUTS = 200
MAX_READERS = 500
MAX_HOMEBREW = 200
MAX_NAME = 80
MAX_NOTES = 10_000
MAX_CHAT = 1_000
MAX_NUMBER = 100_000
MAX_DICE = 100
MAX_SHEET_EFFECTS = 400
MAX_HOMEBREW_TERMS = 4_000
# Work is counted in units of about half a microsecond: reading one term of a rule is 1.
MAX_WORK = 40_000
WORK_PER_CHARACTER = 2_000
MAX_TRIGGER_DEPTH = 20

# Any character but spaces, zero-width ones, direction marks, variation selectors and fillers.
VISIBLE = (
    r"[^\s\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800"
    r"\u3164\ufe00-\ufe0f\ufeff\uffa0]"
)
# No control characters, so that a name cannot forge a line of a log or drive a terminal.
_ONE_LINE = r"[^\x00-\x1f\x7f-\x9f]*$(?!\n)"
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=f"^{_ONE_LINE}")]
NewName = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=f"^(?=.*{VISIBLE}){_ONE_LINE}")]
"""As it is given. One that was stored may look blank."""
Id = Annotated[str, Meta(max_length=MAX_NAME)]
Notes = Annotated[str, Meta(max_length=MAX_NOTES)]
Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
Number = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Small = Annotated[int, Meta(ge=-99, le=99)]
