"""The working copy on which one command runs, so that a refusal or a bug leaves the table untouched."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from clashgrid.rules.base.data import Dice
from clashgrid.rules.base.limits import MAX_WORK, WORK_PER_CHARACTER
from clashgrid.rules.base.refusal import Code, Refused
from clashgrid.rules.core.effects.gear import Word
from clashgrid.rules.core.effects.kit import Kit
from clashgrid.rules.core.effects.loadout import Loadout, loadout_under
from clashgrid.rules.core.effects.rulebook import Rulebook
from clashgrid.rules.core.secrecy import UNSEEN, can_see, is_concealed
from clashgrid.rules.core.visibility import Visibility
from clashgrid.rules.grid import Terrain, terrain
from clashgrid.rules.model.agenda import AnyStep, Question, Reply
from clashgrid.rules.model.bases import WhichClash
from clashgrid.rules.model.basics import Viewer
from clashgrid.rules.model.effects.vocabulary import Homebrew
from clashgrid.rules.model.events import AnyEvent, Audience, Note, NoteKind, in_form
from clashgrid.rules.model.options import Options
from clashgrid.rules.model.sheet import Sheet
from clashgrid.rules.model.state import Character, Scene, State

if TYPE_CHECKING:
    from clashgrid.rules.core.system import System

Responder = Callable[["Transaction", Question], Reply]
"""Answers each question on the spot, in place of leaving it open."""
_DIE_WORK = 4


class _Known(Struct):
    """What has been looked up under one set of options and homebrew. A transaction's scratch copies share it."""

    options: Options
    homebrew: Homebrew
    rulebook: Rulebook | None = None
    scene: Scene | None = None
    ground: Terrain | None = None
    """That of the `scene`."""
    loadouts: dict[Sheet, Loadout] = {}


class Transaction:
    """`state` is a shallow copy: assign its fields, but replace the mappings in it rather than changing them.

    Its options and homebrew are set only through `change_rules`.
    """

    __slots__ = (
        "_known",
        "_loadouts",
        "audiences",
        "before",
        "circumstances_read",
        "dice",
        "edited",
        "events",
        "forced",
        "measures_read",
        "most_work",
        "pool_read",
        "prepared",
        "respond",
        "rolls",
        "running",
        "seats",
        "state",
        "system",
        "tick_listeners",
        "viewer",
        "visibility",
        "work",
    )

    def __init__(
        self,
        state: State,
        system: "System",
        viewer: Viewer,
        dice: Dice,
        respond: Responder | None = None,
        like: "Transaction | None" = None,
    ) -> None:
        """It starts with what has been looked up in the one that it is `like`."""
        self.before = state
        self.state = replace(state, rev=state.rev + 1)
        self.system = system
        self.viewer = viewer
        self.dice = dice
        self.respond = respond
        self.forced = False
        self.events: list[AnyEvent] = []
        self.audiences: list[Audience] = []
        self.visibility: Visibility | None = None
        """None in a scratch transaction, of whose events nobody is told. Rules read only its moves and its damage."""
        self.seats: Sequence[Viewer] = ()
        """Those who can be whispered to."""
        self.rolls: list[tuple[int, int]] = []
        self.edited: dict[str, Character] = {}
        self.running: list[object] = []
        self.work = 0
        self.most_work = MAX_WORK + WORK_PER_CHARACTER * len(state.characters)
        self.pool_read = False
        """Whether a rule has measured HP, ST or SP, or something that follows from them."""
        self.measures_read = 0
        self.circumstances_read = 0
        """How often a rule has depended on more than a sheet, its Ammo and the choices of a roll."""
        self.tick_listeners: list[str] | None = None
        """Those with a rule on others' ticks, found at the first tick."""
        self.prepared: tuple[object, Any] | None = None
        """What `respond` last had worked out, and for what. It holds until a step is performed."""
        known = like._known if like else None
        if known is None or known.options is not state.options or known.homebrew is not state.homebrew:
            known = _Known(state.options, state.homebrew)
        self._known: _Known = known
        self._loadouts = known.loadouts

    def scratch(self, state: State) -> "Transaction":
        """Another to try something out on, in which any die shows its middle face."""
        return Transaction(state, self.system, self.viewer, middle_face, None, self)

    def edit(self, character_id: str) -> Character:
        """This command's own copy of a character, to read and change freely."""
        if character_id in self.edited:
            return self.edited[character_id]
        characters = self._own_characters()
        character = characters[character_id] = self.edited[character_id] = replace(characters[character_id])
        return character

    def find(self, character_id: str) -> Character:
        """`edit` for an id that came in a command. One that the sender cannot see is refused like an unknown one."""
        character = self.state.characters.get(character_id)
        if character is None or not can_see(self.state, self.viewer, character):
            raise Refused("invalid", "There is no such character here.")
        return self.edit(character_id)

    def sees(self, character_id: str) -> bool:
        return can_see(self.state, self.viewer, self.state.characters[character_id])

    def name_of(self, character_id: str | None) -> str:
        """As the sender may be told it."""
        return self.state.characters[character_id].name if character_id and self.sees(character_id) else UNSEEN

    def add(self, character: Character) -> None:
        self._own_characters()[character.id] = self.edited[character.id] = character

    def remove(self, character_id: str) -> None:
        del self._own_characters()[character_id]
        self.edited.pop(character_id, None)

    def _own_characters(self) -> dict[str, Character]:
        characters = self.state.characters
        if characters is self.before.characters or not isinstance(characters, dict):
            characters = self.state.characters = dict(characters)
        return characters

    def change_rules(self, system: "System", options: Options, homebrew: Homebrew) -> None:
        self.system, self.state.options, self.state.homebrew = system, options, homebrew
        self._known = _Known(options, homebrew)
        self._loadouts = self._known.loadouts

    @property
    def rulebook(self) -> Rulebook:
        known = self._known
        if known.rulebook is None:
            known.rulebook = self.system.rulebook(known.options, known.homebrew)
        return known.rulebook

    def loadout(self, character: Character) -> Loadout:
        try:
            return self._loadouts[character.sheet]
        except KeyError:
            return self._loadouts.setdefault(character.sheet, loadout_under(character.sheet, self.rulebook))

    def kit(self, character: Character) -> Kit:
        """What it holds and wears."""
        return self.loadout(character).kit(character.held)

    def has_rule(self, character: Character, word: Word) -> bool:
        """Whether its `kit` or one of its statuses is about this. Seldom is one, and this costs less than a scope."""
        loadout = self._loadouts.get(character.sheet) or self.loadout(character)
        if word not in loadout.words:
            return False
        if word in loadout.item_words and word in loadout.kit(character.held).by_word:
            return True
        if statuses := loadout.passing.statuses_about.get(word):
            self.circumstances_read += 1
            return not statuses.isdisjoint(character.statuses) if character.statuses else False
        return False

    @property
    def terrain(self) -> Terrain:
        scene, known = self.state.scenes[self.state.active], self._known
        if known.ground is None or known.scene is not scene:
            known.scene, known.ground = scene, terrain(scene.layout, scene.doors, known.options.diagonals)
        return known.ground

    def roll(self, sides: int) -> int:
        face = self.dice(sides)
        self.rolls.append((sides, face))
        return face

    def roll_check(self, sides: int, tries: int, passing: int) -> int:
        """The lowest of several dice, of which it only matters whether it is `passing` or less."""
        return min(self.roll(sides) for _ in range(tries))

    def roll_damage(self, count: int, sides: int, tries: int = 1) -> list[int]:
        """The faces of the highest of several throws, of which only the sum matters."""
        self.count_work(_DIE_WORK * count * tries)
        return max(([self.roll(sides) for _ in range(count)] for _ in range(tries)), key=sum)

    def count_work(self, amount: int = 1) -> None:
        """Bounds what one command can set off, since homebrew rules may feed each other.

        Code that only reads rules adds to `work` without this check, as a view must never be refused.
        """
        self.work += amount
        if self.work > self.most_work:
            raise too_long_a_chain()

    def log(self, event: AnyEvent, audience: Audience | None = None) -> None:
        """Unless it is given, the audience is whoever can see and read those that the event names, at this moment."""
        self.events.append(event)
        if self.visibility:
            self.audiences.append(audience or self.visibility.audience(self.state, event))

    def told_to_party(self) -> list[AnyEvent]:
        pairs = zip(self.events, self.audiences, strict=True)
        return [told for event, audience in pairs if (told := in_form(event, audience.party))]

    def conceals(self, character: Character) -> bool:
        """Whether the party cannot see this character at this moment."""
        return self.visibility.misses(self.state, character) if self.visibility else is_concealed(self.state, character)

    def note(self, kind: NoteKind, text: str, who: Character | None = None, other: Character | None = None) -> None:
        if self.visibility:
            self.log(Note(kind, text, who=who.id if who else None, other=other.id if other else None))

    def file_under(self, clash: WhichClash, since: int) -> None:
        """Put the events logged from that index on in the card of a clash, if anyone is to be told of them."""
        events = self.events
        for index in range(since, len(events)) if self.visibility else ():
            events[index] = replace(events[index], clash=clash)

    def require(self, holds: object, code: Code, message: str) -> None:
        """Refuse unless the condition holds or the GM is forcing the command."""
        if not holds:
            self.refuse(code, message)

    def refuse(self, code: Code, message: str) -> None:
        """Unless the GM is forcing the command. Where a check is made very often, this saves wording it in vain."""
        if not self.forced:
            raise Refused(code, message)

    def then(self, *steps: AnyStep) -> None:
        """Put steps at the front of the agenda."""
        self.state.agenda = (*steps, *self.state.agenda)


def too_long_a_chain() -> Refused:
    return Refused("limit", "That sets off too long a chain of effects. Check the table's homebrew for a loop.")


def middle_face(sides: int) -> int:
    return (sides + 1) // 2
