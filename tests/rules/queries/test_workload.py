"""The work that one query may do is bounded, and nothing that a query sends is kept."""

import gc
import weakref

from clashgrid.rules import GM, SPECTATOR, ask
from clashgrid.rules.core.effects.loadout import loadout_under
from clashgrid.rules.core.effects.rulebook import rulebook_of
from clashgrid.rules.model.commands import Attack, Start
from clashgrid.rules.model.effects.vocabulary import Homebrew, StatusDefinition
from clashgrid.rules.systems.project_moon.catalogue.index import BUILT_INS
from clashgrid.rules.systems.registry import rulebook_at
from clashgrid.rules.views.queries import AskControls, AskHomebrew, AskPreview, AskSheet
from support.tables.crowd import crowd, do, sheet_of


def test_odds_that_would_take_too_long_are_left_out_and_the_attack_stands():
    huge = {"on": "always", "then": [{"do": "modify", "stat": "dice-max", "amount": 900}]}
    dice = {"on": "win", "then": [{"do": "hurt", "pool": "hp", "die": 6, "to": "target"}] * 30}
    homebrew = {"effects": [{"name": "Huge", "costs": {"augment": 1}, "rules": [huge, dice]}]}
    state = do(crowd(2, {"augment": {"effects": ["Huge"]}}, homebrew=homebrew), Start())
    shown = ask(state, AskPreview(Attack(by="c1", target="c2")), GM)
    assert (shown.code, shown.strikes[0].die.sides, shown.strikes[0].odds) == (None, 910, ())
    assert "left out" in shown.caveat


def test_controls_list_every_attack_even_when_they_cannot_try_them_all():
    slow = {"on": "always", "then": [{"do": "modify", "stat": "range", "amount": {"of": "movement-left"}}] * 30}
    loop = {"on": "always", "then": [{"do": "modify", "stat": "movement", "amount": {"of": "melee-range"}}] * 30}
    homebrew = {"effects": [{"name": "Slow", "costs": {"augment": 1}, "rules": [slow, loop] * 15}]}
    ann = {"augment": {"effects": ["Slow"]}, "skills": [{"name": f"S{index}"} for index in range(30)]}
    attacks = ask(do(crowd(2, first=ann, homebrew=homebrew), Start()), AskControls("c1"), GM).attacks
    assert len(attacks) == 31
    assert (attacks[-1].cost, attacks[-1].refusal) == ("", None)


def test_nothing_is_kept_of_a_sheet_or_homebrew_that_no_table_has():
    state = crowd(1)
    sheet, homebrew = sheet_of(3), Homebrew(statuses=(StatusDefinition("Fleeting"),))
    gc.disable()
    try:
        ask(state, AskSheet(sheet), SPECTATOR)
        ask(state, AskHomebrew(homebrew), GM)
        made = loadout_under(sheet, rulebook_at(state)), rulebook_of(BUILT_INS, state.options, homebrew)
        kept = [weakref.ref(thing) for thing in (sheet, homebrew, *made, *homebrew.statuses, *sheet.weapons)]
        del sheet, homebrew, made
        assert [ref() for ref in kept] == [None] * len(kept)
    finally:
        gc.enable()
