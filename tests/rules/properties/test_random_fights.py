"""What holds in any fight, whatever the builds. Set FIGHTS for a longer run."""

import os
import random
from collections import Counter
from functools import cache
from itertools import takewhile

import pytest
from msgspec.structs import replace

from clashgrid.rules import GM, SPECTATOR, Refused, apply, ask, update, view
from clashgrid.rules.grid import overlaps
from clashgrid.rules.model import commands, events
from clashgrid.rules.views.queries import AskControls, AskPreview
from support.generated.fights import HEIGHT, WIDTH, dice_for, fight_from, random_encounter, random_fight
from support.tables.states import reloaded, table_of
from support.views import applied, as_json

seeds = pytest.mark.parametrize("seed", range(int(os.environ.get("FIGHTS", "12"))))


@cache
def played_and_saved(seed):
    """A fight is played once for all the tests that read it. Each state is saved before any command is tried on it."""
    rng = random.Random(seed)
    first = table_of(random_encounter(rng))
    steps, saved = [], [(first, reloaded(first))]
    for step in fight_from(rng, seed, first):
        steps.append(step)
        saved += [(result.state, reloaded(result.state)) for _, _, result in accepted([step])]
    return steps, saved


def played(seed):
    return played_and_saved(seed)[0]


def accepted(steps):
    return [step for step in steps if not isinstance(step[2], Refused)]


@seeds
def test_ammo_gained_less_ammo_spent_is_the_change_and_is_never_negative(seed):
    for before, _, (after, entry, _) in accepted(played(seed)):
        changes = Counter()
        for event in entry.events:
            if isinstance(event, events.Changed) and event.resource == "ammo":
                changes[event.who] += event.amount
                assert before.characters[event.who].ammo + changes[event.who] >= 0
        for character in after.present():
            assert character.ammo == before.characters[character.id].ammo + changes[character.id]


@seeds
def test_no_command_changes_the_state_that_it_was_given(seed):
    """Least of all a refused one. States share structure, so each is compared again at the end."""
    _, saved = played_and_saved(seed)
    assert all(state == copy for state, copy in saved)


@seeds
def test_pools_stay_in_bounds_and_figures_are_the_sum_of_their_parts(seed):
    for _, _, (after, entry, _) in accepted(played(seed)):
        for character in view(after, GM).characters.values():
            numbers = character.numbers
            assert all(0 <= value <= most for value, most in (numbers.hp, numbers.st, numbers.light))
            assert character.defeated == (numbers.hp[0] == 0)
        standing = [] if after.agenda else [c.body for c in after.present() if not c.defeated]
        assert not any(overlaps(one, other) for index, one in enumerate(standing) for other in standing[:index])
        for event in entry.events:
            if isinstance(event, events.Damaged):
                assert event.amount == sum(part.value for part in event.parts) >= 0
            elif isinstance(event, events.Clashed):
                assert event.attack.roll.total - event.attack.roll.die.bonus in event.attack.roll.faces


@seeds
def test_the_preview_gives_the_real_refusal_cost_targets_and_die(seed):
    for before, command, result in played(seed):
        if not isinstance(command, commands.Attack | commands.Answer | commands.Move):
            continue
        preview = ask(before, AskPreview(command), GM)
        if isinstance(result, Refused):
            assert (preview.code, preview.message) == (result.code, result.message)
            continue
        assert preview.code is None
        if isinstance(command, commands.Attack):
            happened = result.entry.events
            at = next(index for index, event in enumerate(happened) if isinstance(event, events.Attacked))
            assert preview.squares == happened[at].squares
            if not result.state.characters[command.by].able:
                continue
            assert tuple(strike.id for strike in preview.strikes) == happened[at].targets
            paid = Counter()
            for event in takewhile(lambda event: not isinstance(event, events.Attacked), happened[at + 1 :]):
                if isinstance(event, events.Changed) and event.who == command.by and event.amount < 0:
                    paid[event.resource.title()] -= event.amount
            cost = {part.label: part.value for part in preview.cost}
            assert (paid["Ammo"], paid["Light"]) == (cost.get("Ammo", 0), cost.get("Light", 0))


@seeds
def test_a_fight_ends_the_same_when_saved_and_reloaded_at_every_question(seed):
    steps = accepted(played(seed))
    state = steps[0][0]
    for _, command, expected in steps:
        state, entry, _ = apply(reloaded(state) if state.questions else state, command, GM, dice_for(seed, state))
        assert (state, entry) == (expected.state, expected.entry)


def each_way_to_send(offer):
    if offer.blank and offer.blank.options:
        return [replace(offer.command, **{offer.blank.field: value}) for value, _ in offer.blank.options]
    return [offer.command]


@seeds
def test_every_offered_action_is_accepted(seed):
    for state, _, _ in accepted(played(seed))[1::3]:
        for by in [question.who for question in state.questions] or [state.combat.turn]:
            controls = ask(state, AskControls(by), GM)
            answers = controls.prompt.answers if controls.prompt else ()
            ready = [offer for offer in (*controls.actions, *answers) if not (offer.refusal or offer.aim)]
            offered = [command for offer in ready for command in each_way_to_send(offer)]
            offered += [commands.Move((x, y), by=by) for x, y, _ in controls.reachable[::7]]
            for offer in (offer for offer in controls.attacks if not offer.refusal):
                in_range = ask(state, AskPreview(offer.command), GM).in_range
                targets = (c for c in state.present() if c.at in in_range and not c.defeated and c.cover != "full")
                aimed = ({"toward": c.at} if offer.aim == "toward" else {"target": c.id} for c in targets)
                offered += [replace(offer.command, **aim) for aim in aimed]
            for command in offered:
                assert apply(state, command, GM, dice_for(seed, state)).state.rev == state.rev + 1


@cache
def played_with_a_hidden_enemy(seed):
    encounter = random_encounter(random.Random(seed))
    encounter["options"]["party_vision"] = seed % 2 == 0
    encounter["characters"][1]["hidden"] = True
    state = table_of(encounter)
    return state, list(random_fight(seed, state))


@seeds
@pytest.mark.parametrize("viewer", [GM, SPECTATOR], ids=["gm", "spectator"])
def test_updates_keep_a_view_equal_to_a_fresh_one(seed, viewer):
    state, steps = played_with_a_hidden_enemy(seed)
    held = as_json(view(state, viewer))
    for before, _, (after, entry, _) in accepted(steps):
        held = applied(held, as_json(update(before, after, entry, viewer)))
        assert held == as_json(view(after, viewer))


TURNS = {
    "mirrored": (lambda x, y, size: (WIDTH - x - size, y), [WIDTH, HEIGHT]),
    "turned": (lambda x, y, size: (HEIGHT - y - size, x), [HEIGHT, WIDTH]),
}


@cache
def played_before_turning(seed):
    encounter = random_encounter(random.Random(seed))
    # One that a file puts astride a wall starts beside it, and which side is a tie that no turning keeps.
    for character, placed in zip(encounter["characters"], table_of(encounter).characters.values(), strict=True):
        character["at"] = placed.at
    return encounter, list(random_fight(seed, table_of(encounter)))


@seeds
@pytest.mark.parametrize("how", TURNS)
def test_mirroring_or_turning_the_map_changes_no_result(seed, how):
    moved, size = TURNS[how]
    encounter, steps = played_before_turning(seed)
    twin = table_of(
        encounter
        | {
            "size": size,
            "walls": [[*moved(*wall[:2], 0), *moved(*wall[2:], 0)] for wall in encounter["walls"]],
            "characters": [c | {"at": moved(*c["at"], c["size"])} for c in encounter["characters"]],
        }
    )
    for before, command, result in steps:
        asked = {question.id: question.who for question in before.questions}
        mover = before.characters.get(getattr(command, "by", None) or asked.get(getattr(command, "prompt", None)))
        changes = {
            field: moved(*square, 1 if field == "toward" else mover.sheet.size)
            for field in ("to", "toward", "move_before", "move_after")
            if (square := getattr(command, field, None))
        }
        if isinstance(command, commands.Move):
            changes["via"] = tuple(moved(*square, mover.sheet.size) for square in command.via)
        if isinstance(result, Refused):
            with pytest.raises(Refused) as refusal:
                apply(twin, replace(command, **changes), GM, dice_for(seed, twin))
            assert refusal.value.code == result.code
            continue
        twin = apply(twin, replace(command, **changes), GM, dice_for(seed, twin)).state
        for character in result.state.present():
            other = twin.characters[character.id]
            # Which square of a big token a thrown weapon falls on can be a tie too.
            assert character.lying.keys() == other.lying.keys()
            at = moved(*character.at, character.sheet.size)
            assert replace(character, at=at, memory=other.memory, lying=other.lying) == other
