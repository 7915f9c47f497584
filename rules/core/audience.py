"""Who is told of an event, and in what form. It is decided as the event is logged, and never worked out again."""

from collections.abc import Sequence, Set

from msgspec.structs import replace

from clashgrid.rules.model import events
from clashgrid.rules.model.bases import GameEvent
from clashgrid.rules.model.events import AnyEvent, Audience, Form, Telling

EVERYONE = Audience(party=True)


def audience_of(event: AnyEvent, concealed: Set[str], private: Set[str], absent: Set[str]) -> Audience:
    """Of those that the event names, the party cannot see the `concealed` nor read the sheets of the `private`.

    A character's owner can do both, unless it is `absent` from the scene.
    """
    party = _form(event, concealed, private)
    if party is True:
        return EVERYONE
    owned = [id for id in (event.who, event.other) if id and id not in absent and (id in concealed or id in private)]
    if not owned:
        return Audience(party)
    tellings = []
    for group in [tuple(owned), *((id,) for id in owned)] if len(owned) > 1 else [tuple(owned)]:
        form = _form(event, concealed - {*group}, private - {*group})
        if form != party:
            tellings.append(Telling(group, form))
    return Audience(party, tuple(tellings))


def _form(event: AnyEvent, concealed: Set[str], private: Set[str]) -> Form:
    """What is rolled in the open is public. Pools, and all that the concealed do, are not."""
    if event.who in concealed:
        if isinstance(event, events.Clashed) and event.other not in concealed:
            return replace(event, who=None, attack=replace(event.attack, item=""))
        return False
    if event.other in concealed:
        return isinstance(event, events.Damaged) and replace(event, other=None)
    match event:
        case events.Note() | GameEvent():
            return event.audience == "all" or (event.audience == "sheet" and event.who not in private)
        case events.Changed() | events.Rolled(initiative=True):
            return event.who not in private
        case events.Attacked():
            targets = tuple(target for target in event.targets if target not in concealed)
            return targets == event.targets or replace(event, targets=targets)
        case events.Moved() | events.Clashed() | events.Damaged() | events.Afflicted() | events.Rolled():
            return True
    # Chat and the summary state their own audience, and so must any new kind of event before anyone is told of it.
    return False


def combined(audiences: Sequence[Audience]) -> Audience:
    """Everyone who was told anything of these events."""
    for audience in audiences:
        if audience.party:
            return EVERYONE
    owners = (telling.characters for audience in audiences for telling in audience.owners if telling.form)
    return Audience(owners=tuple(Telling(characters, True) for characters in dict.fromkeys(owners)))


def is_deed(event: AnyEvent) -> bool:
    """Whether those it names took part in the story, so that hiding them later cannot take it back."""
    match event:
        case events.Note():
            return event.other is not None or event.kind in ("turn", "action", "door", "defeated")
        case events.Rolled():
            return not event.initiative
        case events.Attacked() | events.Clashed() | events.CombatEnded():
            return True
    return event.other is not None
