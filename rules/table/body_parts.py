"""Joining parts to their bodies, and keeping them together. `triggers/vitals.py` has the wounds that they share."""

from collections.abc import Iterable, Sequence
from math import dist

from msgspec.structs import replace

from clashgrid.rules.base.names import fold
from clashgrid.rules.base.refusal import Refused
from clashgrid.rules.core.placing import ground_of, make_room
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.grid import Body, Square
from clashgrid.rules.model.events import Moved
from clashgrid.rules.model.state import Character, Joint, Recruit, State

_DETOUR = 2
"""How much further than the straight way a part may be from its body, before a wall counts as between them."""
_FAR = 24
"""Squares. A part further off than this is no limb, and is not worth a search for the way to it."""


def _joint(body_id: str, body_at: Square, part_at: Square) -> Joint:
    return Joint(body_id, (part_at[0] - body_at[0], part_at[1] - body_at[1]))


def _attach(state: State, part: Character, body: Character) -> None:
    if body.id == part.id:
        raise Refused("invalid", f"{part.name} cannot be a part of itself.")
    if body.scene != part.scene:
        raise Refused("invalid", f"{part.name} and {body.name} are in different scenes.")
    if body.part_of:
        raise Refused("invalid", f"{body.name} is itself a part, and so can have none.")
    if state.parts_of(part):
        raise Refused("invalid", f"{part.name} has parts of its own, and so cannot be one.")
    part.part_of = _joint(body.id, body.at, part.at)


def set_body(tx: Transaction, part: Character, body_id: str) -> str:
    """With no id, it is a part no longer. Returns the change in words."""
    if not body_id:
        part.part_of = None
        return "no longer a part"
    body = tx.find(body_id)
    _attach(tx.state, part, body)
    return f"a part of {body.name}"


def join_newcomers(state: State, newcomers: Sequence[tuple[Recruit, Character]]) -> None:
    """A recruit's body is the nearest of that name among those who came with it, or else one who was there."""
    for recruit, part in newcomers:
        if not recruit.part_of:
            continue
        wanted, at = fold(recruit.part_of), recruit.at or part.at
        fellows = [pair for pair in newcomers if fold(pair[0].sheet.name) == wanted and not pair[0].part_of]
        if fellows:
            planned, body = min(fellows, key=lambda pair: dist(pair[0].at or pair[1].at, at))
            _attach(state, part, body)
            if planned.at and recruit.at:  # Finding room may have scattered them.
                part.part_of = _joint(body.id, planned.at, recruit.at)
        else:
            _attach(state, part, _already_there(state, part, recruit.part_of))


def _already_there(state: State, part: Character, id_or_name: str) -> Character:
    by_name = (other for other in state.characters.values() if fold(other.name) == fold(id_or_name))
    body = state.characters.get(id_or_name) or next(by_name, None)
    if body is None:
        raise Refused("invalid", f'{part.name} is a part of "{id_or_name}", but there is no such character.')
    return body


def copied_together(state: State, copies: Iterable[tuple[Character, Recruit]], scene_id: str) -> list[Recruit]:
    """Given each model and its copy: a part joins its body's copy, or else the body if that is in the scene."""
    copies = list(copies)
    names = {model.id: copy.sheet.name for model, copy in copies}

    def body_for(model: Character) -> str | None:
        body = state.body_of(model)
        if body is None:
            return None
        return names.get(body.id) or (body.id if body.scene == scene_id else None)

    return [replace(copy, part_of=body_for(model)) for model, copy in copies]


def carry_parts(tx: Transaction) -> None:
    """Whatever has moved a body, its parts come along. One that was itself moved keeps its new place on the body."""
    old = tx.before.characters
    carried: list[Character] = []
    for part in tx.state.characters.values():
        if part.part_of is None:
            continue
        body, was = tx.state.body_of(part), old.get(part.id)
        if body is None or body.scene != part.scene:
            tx.edit(part.id).part_of = None
        elif body.id not in old:
            carried.append(tx.edit(part.id))
        elif was is None:
            continue
        elif was.scene == part.scene and was.at != part.at:
            tx.edit(part.id).part_of = _joint(body.id, body.at, part.at)
        elif was.scene != part.scene or old[body.id].at != body.at:
            carried.append(tx.edit(part.id))
    if carried:
        _put_back_on(tx, carried)


def _put_back_on(tx: Transaction, parts: list[Character]) -> None:
    walked = {event.who for event in tx.events if isinstance(event, Moved)}
    starts = [part.at for part in parts]
    for part in parts:
        part.at = _place_on_body(tx.state, part)
    for scene in dict.fromkeys(part.scene for part in parts):
        make_room(tx, scene, [part for part in parts if part.scene == scene])
    for part, start in zip(parts, starts, strict=True):
        if part.part_of and part.part_of.body in walked and part.at != start:
            tx.log(Moved((start, part.at), "", who=part.id))


def _place_on_body(state: State, part: Character) -> Square:
    """Its usual place, unless a wall is in the way: then as near to the body as there is room."""
    body, joint = state.body_of(part), part.part_of
    assert body and joint
    ground, (right, down) = ground_of(state, part.scene), joint.offset
    wish = body.at[0] + right, body.at[1] + down
    if not ground.stands(Body(wish, part.sheet.size)):
        return body.at
    span = abs(right) + abs(down)
    is_joined = span > _FAR or ground.path(Body(body.at), wish, set(), 2 * span + _DETOUR, False)
    return wish if is_joined else body.at
