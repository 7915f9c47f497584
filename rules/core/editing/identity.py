"""Ids for items, effects and homebrew, and which earlier one is meant by each that comes without."""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from itertools import count
from typing import Any, TypeVar
from zlib import crc32

from msgspec.structs import replace

from clashgrid.rules.base.names import fold
from clashgrid.rules.core.form_sheets import form_alone, listed
from clashgrid.rules.model.bases import GameItem
from clashgrid.rules.model.effects.vocabulary import EffectDefinition, Homebrew, StatusDefinition
from clashgrid.rules.model.sheet import (
    GAME_ITEM_LISTS,
    Augment,
    Effect,
    Item,
    Outfit,
    Sheet,
    SheetCounter,
    SheetForm,
    Skill,
    Tool,
    Weapon,
)

_OnSheet = Weapon | Outfit | Augment | Skill | Tool | GameItem | Effect | SheetForm | SheetCounter
Thing = _OnSheet | EffectDefinition | StatusDefinition
One = TypeVar("One", bound=Thing)


def fresh_id(name: str, taken: Container[str]) -> str:
    """Made from the first name that a thing has, so that it tells nothing of the table and equal sheets stay equal."""
    stem = f"{crc32(name.encode()):08x}"
    return next(id for number in count() if (id := f"{stem}-{number}" if number else stem) not in taken)


def identified(sheet: Sheet, before: Sheet | None = None) -> Sheet:
    """The sheet with an id on every item and effect. Those that stand for one of `before` take its id."""
    before = before or Sheet(sheet.name)
    return replace(
        sheet,
        outfit=_worn(sheet.outfit, before.outfit),
        augment=_worn(sheet.augment, before.augment),
        weapons=_with_ids(sheet.weapons, before.weapons),
        skills=_with_ids(sheet.skills, before.skills),
        tools=_with_ids(sheet.tools, before.tools),
        spare_outfits=_with_ids(sheet.spare_outfits, before.spare_outfits),
        forms=_forms_with_ids(sheet.forms, before.forms),
        counters=_with_ids(sheet.counters, before.counters),
        **{key: _with_ids(getattr(sheet, key), getattr(before, key)) for key in GAME_ITEM_LISTS},
    )


def _forms_with_ids(forms: tuple[SheetForm, ...], before: tuple[SheetForm, ...]) -> tuple[SheetForm, ...]:
    earlier, named = {form.id: form for form in before}, []
    for form in _with_ids(forms, before):
        was = form_alone(earlier[form.id]) if form.id in earlier else None
        items = identified(form_alone(form), was)
        named.append(replace(form, **{key: getattr(items, key) for key in listed(form)}))
    return tuple(named)


def identified_homebrew(homebrew: Homebrew, before: Homebrew | None = None) -> Homebrew:
    before = before or Homebrew()
    return Homebrew(_with_ids(homebrew.effects, before.effects), _with_ids(homebrew.statuses, before.statuses))


def successors(old: Sequence[One], new: Sequence[One]) -> Iterator[tuple[One, One]]:
    """Each thing that is in both, as it was and as it is."""
    by_id = {thing.id: thing for thing in new}
    return ((thing, by_id[thing.id]) for thing in old if thing.id in by_id)


def likeness(thing: Thing) -> str:
    """Equal for two things of which one is taken for the other renamed, where no id says so."""
    traits: object
    match thing:
        case GameItem():
            traits = thing.traits
        case Tool():
            traits = (thing.kind, thing.ammo, sorted(fold(effect.name) for effect in thing.effects))
        case Weapon():
            traits = (thing.kind, thing.hand)
        case _:
            traits = _nameless(thing)
    return fresh_id(repr(traits), ())


def _nameless(thing: Thing) -> Hashable:
    if isinstance(thing, Item):
        return replace(thing, id="", name="", effects=tuple(replace(effect, id="") for effect in thing.effects))
    if isinstance(thing, GameItem):
        return repr(replace(thing, id="", name=""))
    return fold(thing.name) if isinstance(thing, Effect) else replace(thing, id="", name="")


_CLUES: tuple[Callable[[Thing], Hashable], ...] = (lambda thing: fold(thing.name), _nameless, likeness)


def _worn(item: One | None, before: One | None) -> One | None:
    if item is None:
        return None
    if before is None:
        return _with_ids((item,), ())[0]
    return _with_ids((replace(item, id=item.id or before.id),), (before,))[0]


def _with_ids(things: tuple[One, ...], before: Sequence[One]) -> tuple[One, ...]:
    earlier = {thing.id: thing for thing in before if thing.id}
    ids = _claimed_ids(things, earlier)
    for clue in _CLUES:
        if len(ids) < len(things):
            _recognise(things, earlier, ids, clue)
    taken = {*earlier, *ids.values()}
    named: list[One] = []
    for index, thing in enumerate(things):
        id = ids.get(index) or fresh_id(thing.name, taken)
        taken.add(id)
        changes: dict[str, Any] = {} if thing.id == id else {"id": id}
        if isinstance(thing, Item) and thing.effects:
            changes["effects"] = _with_ids(thing.effects, getattr(earlier.get(id), "effects", ()))
        named.append(replace(thing, **changes) if changes else thing)
    return tuple(named)


def _claimed_ids(things: Sequence[One], earlier: dict[str, One]) -> dict[int, str]:
    """By index. Where a copy has its original's id, the one that kept the name keeps it."""
    holders: dict[str, int] = {}
    for index, thing in enumerate(things):
        kept_name = thing.id in earlier and earlier[thing.id].name == thing.name
        if thing.id and (thing.id not in holders or kept_name):
            holders[thing.id] = index
    return {index: id for id, index in holders.items()}


def _recognise(
    things: Sequence[One], earlier: dict[str, One], ids: dict[int, str], clue: Callable[[Thing], Hashable]
) -> None:
    claimed = set(ids.values())
    unclaimed: dict[Hashable, deque[str]] = defaultdict(deque)
    for id, thing in earlier.items():
        if id not in claimed:
            unclaimed[clue(thing)].append(id)
    for index, thing in enumerate(things):
        if unclaimed and index not in ids and (alike := unclaimed.get(clue(thing))):
            ids[index] = alike.popleft()
