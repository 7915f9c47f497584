"""Project Moon, as the rest of the rules see it."""

from importlib.resources import files

from clashgrid.rules.core.agenda import Asking, StepRule
from clashgrid.rules.core.choosing import choosing
from clashgrid.rules.core.movement import FREE_MOVE
from clashgrid.rules.core.spills import SPILLING
from clashgrid.rules.core.system import Autopilot, Handler, Movement, System
from clashgrid.rules.model.agenda import (
    ExtraAttack,
    Finish,
    FreeChange,
    FreeMove,
    Glimpse,
    Goading,
    Opportunity,
    Payout,
    Shock,
    Shove,
    Spilling,
    Strike,
    Unsettled,
    Walk,
)
from clashgrid.rules.model.commands import Answer, Attack
from clashgrid.rules.systems.project_moon import actions, commands, marking, timing
from clashgrid.rules.systems.project_moon.actor.reading import read_actor
from clashgrid.rules.systems.project_moon.autopilot.answers import respond
from clashgrid.rules.systems.project_moon.autopilot.judging import guns_of, is_dry
from clashgrid.rules.systems.project_moon.autopilot.turn import next_command
from clashgrid.rules.systems.project_moon.catalogue.index import BUILT_INS
from clashgrid.rules.systems.project_moon.checks import checking, helping
from clashgrid.rules.systems.project_moon.checks.commands import AskCheck, Assist, Check, Grant
from clashgrid.rules.systems.project_moon.clash import attacking, questions
from clashgrid.rules.systems.project_moon.clash.late_skills import add_late_skill, late_skill_dilemma
from clashgrid.rules.systems.project_moon.clash.payout import pay_out, strike_now
from clashgrid.rules.systems.project_moon.clash.rerolls import reroll_dilemma, settle_dice
from clashgrid.rules.systems.project_moon.clash.shocks import shock_dilemma, suffer_shock
from clashgrid.rules.systems.project_moon.combat.displacing import SHOVE
from clashgrid.rules.systems.project_moon.combat.goading import goading_dilemma, settle_goading
from clashgrid.rules.systems.project_moon.combat.measures import ALL_MEASURES
from clashgrid.rules.systems.project_moon.combat.movement import start_walk, threats, walk
from clashgrid.rules.systems.project_moon.combat.outcomes import ALL_OUTCOMES
from clashgrid.rules.systems.project_moon.combat.turns import TURNS
from clashgrid.rules.systems.project_moon.combat.walking import movement_left
from clashgrid.rules.systems.project_moon.display import DISPLAY, numbers_of
from clashgrid.rules.systems.project_moon.downtime.awards import award, preview_award
from clashgrid.rules.systems.project_moon.downtime.commands import Award, Rest
from clashgrid.rules.systems.project_moon.downtime.resting import preview_rest, rest
from clashgrid.rules.systems.project_moon.enemies import ENEMIES
from clashgrid.rules.systems.project_moon.gear import changing, tools
from clashgrid.rules.systems.project_moon.gear.free_changes import FREE_CHANGE
from clashgrid.rules.systems.project_moon.grappling import actions as grappling
from clashgrid.rules.systems.project_moon.grappling.commands import (
    BreakFree,
    Grapple,
    Release,
    StripReaction,
    ThrowHeld,
)
from clashgrid.rules.systems.project_moon.grappling.previews import preview_break_free, preview_grapple, preview_throw
from clashgrid.rules.systems.project_moon.overrides import OVERRIDES
from clashgrid.rules.systems.project_moon.previews import prompts
from clashgrid.rules.systems.project_moon.previews.clashes import preview_answer, preview_attack
from clashgrid.rules.systems.project_moon.previews.controls import offers_for
from clashgrid.rules.systems.project_moon.previews.seen_dice import usual_die
from clashgrid.rules.systems.project_moon.sheets import SHEETS

HANDLERS: dict[type, Handler] = {
    Attack: attacking.attack,
    commands.UseTool: tools.use_tool,
    Check: checking.check,
    AskCheck: checking.ask_check,
    Grant: helping.grant,
    Assist: helping.assist,
    marking.PlaceMark: marking.mark,
    commands.Dash: actions.dash,
    Rest: rest,
    Award: award,
    timing.Ready: timing.ready,
    timing.Delay: timing.delay,
    Grapple: grappling.grapple,
    Release: grappling.release,
    BreakFree: grappling.break_free,
    StripReaction: grappling.strip_reaction,
    ThrowHeld: grappling.throw,
    commands.Disengage: actions.disengage,
    commands.Convert: actions.convert,
    commands.ReduceStatus: actions.reduce_status,
    commands.Protect: actions.protect,
    commands.TakeCover: actions.take_cover,
    commands.Hold: changing.hold,
    commands.Wear: changing.wear,
    commands.PickUp: changing.pick_up,
    commands.Activate: actions.activate,
}

_ASK_DEFENDER = Asking(
    questions.strike_question,
    questions.strike_answered,
    prompts.reaction_prompt,
    questions.standing_reply,
    questions.later_defenders,
)
_ASK_AMOUNT = Asking(
    questions.amount_question,
    questions.amount_answered,
    prompts.amount_prompt,
    questions.standing_reply,
    questions.later_defenders,
)
_ASK_WATCHER = Asking(
    questions.opportunity_question, questions.opportunity_answered, prompts.reaction_prompt, questions.standing_reply
)
STEPS: dict[type, StepRule] = {
    Strike: StepRule(strike_now, _ASK_DEFENDER),
    Payout: StepRule(pay_out, _ASK_AMOUNT),
    Finish: StepRule(attacking.finish),
    Walk: StepRule(walk),
    Opportunity: StepRule(attacking.take_opportunity, _ASK_WATCHER),
    ExtraAttack: StepRule(attacking.take_extra_attack),
    FreeMove: FREE_MOVE,
    Shove: SHOVE,
    FreeChange: FREE_CHANGE,
    Glimpse: StepRule(add_late_skill, choosing(late_skill_dilemma)),
    Unsettled: StepRule(settle_dice, choosing(reroll_dilemma)),
    Shock: StepRule(suffer_shock, choosing(shock_dilemma)),
    Goading: StepRule(settle_goading, choosing(goading_dilemma)),
    Spilling: SPILLING,
}

SYSTEM = System(
    name="project-moon",
    title="Project Moon",
    built_ins=BUILT_INS,
    display=DISPLAY,
    options=("magazine_max", "either_result", "high_noon_targets", "charge_ammo_inflicts"),
    handlers=HANDLERS,
    undo_labels={
        Rest: "the rest",
        Award: "the award of XP",
        Attack: "{who}'s Attack",
        timing.Ready: "{who}'s Ready",
        timing.Delay: "{who}'s Delay",
        Grapple: "{who}'s Grapple",
        Release: "{who}'s letting go",
        BreakFree: "{who}'s Break Free",
        StripReaction: "{who}'s stripping of a Reaction",
        ThrowHeld: "{who}'s Throw",
        commands.UseTool: "{who}'s use of a tool",
        commands.Hold: "{who}'s change of weapons",
        marking.PlaceMark: "{who}'s Mark",
        commands.Wear: "{who}'s change of outfit",
        commands.PickUp: "{who} picking up a weapon",
        commands.Activate: "{who}'s ability",
        Check: "{who}'s check",
        AskCheck: "asking {who} for a check",
        Grant: "the grant to {who}",
        Assist: "{who}'s Assist",
        commands.TakeCover: "{who}'s change of cover",
    },
    steps=STEPS,
    measures=ALL_MEASURES,
    outcomes=ALL_OUTCOMES,
    turns=TURNS,
    movement=Movement(left=movement_left, walk=start_walk, threats=threats),
    sheets=SHEETS,
    overrides=OVERRIDES,
    numbers=numbers_of,
    offers=offers_for,
    previews={
        Attack: preview_attack,
        Grapple: preview_grapple,
        BreakFree: preview_break_free,
        ThrowHeld: preview_throw,
        Answer: preview_answer,
        Rest: preview_rest,
        Award: preview_award,
        commands.UseTool: tools.preview_tool,
        marking.PlaceMark: marking.preview_mark,
        Check: checking.preview_check,
    },
    usual_die=usual_die,
    autopilot=Autopilot(next_command=next_command, respond=respond, guns=guns_of, is_dry=is_dry),
    enemies=ENEMIES,
    demo=(files(__package__) / "demo.toml", files(__package__) / "demo-dark.toml"),
    read_actor=read_actor,
)
