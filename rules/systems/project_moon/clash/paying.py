"""The price of an Attack or a reaction. All Ammo is spent here."""

from collections import Counter

from msgspec.structs import replace

from clashgrid.rules.base.data import Data, Part
from clashgrid.rules.base.refusal import Code
from clashgrid.rules.core.effects.gear import Bound
from clashgrid.rules.core.effects.kit import Kit
from clashgrid.rules.core.transaction import Transaction
from clashgrid.rules.core.triggers import statuses, vitals
from clashgrid.rules.core.triggers.scope import Scope
from clashgrid.rules.model.agenda import Receipt, Use
from clashgrid.rules.model.effects.outcomes import Consume, Spend
from clashgrid.rules.model.events import Note
from clashgrid.rules.model.state import Character
from clashgrid.rules.systems.project_moon.catalogue.index import AMMO_SUBSTITUTE
from clashgrid.rules.systems.project_moon.combat.carrying import use_up
from clashgrid.rules.systems.project_moon.combat.riders import take_assist

CHARGE_PER_AMMO = 2


class Bill(Data):
    """What a use would pay. `shortfall` says why it cannot, in which case the rest is what a forced one pays.

    `missing` is then the part of the price that is not there to be paid.
    """

    use: Use
    light: int
    stacks: dict[str, int]
    shortfall: tuple[Code, str] | None
    missing: dict[str, int]
    charge_name: str

    @property
    def is_free(self) -> bool:
        choices, receipt = self.use.choices, self.use.receipt
        return not (self.light or self.stacks or receipt.ammo or receipt.charge or choices.tools or choices.assisted)

    @property
    def parts(self) -> list[Part]:
        """The whole price."""
        receipt = self.use.receipt
        amounts = Counter({"Light": self.light, "Ammo": receipt.ammo, self.charge_name: receipt.charge})
        amounts.update(self.missing)
        amounts.update(self.stacks)
        amounts.update(filter(None, self.use.choices.tools))
        return [Part(label, amount) for label, amount in amounts.items() if amount]


def quote(scope: Scope, use: Use, required: int) -> Bill:
    """The required Ammo comes first and alone can refuse. Effects then take what is left, in their order."""
    me, choices = scope.me, use.choices
    problems: list[tuple[Code, str]] = []
    missing: dict[str, int] = {}
    light = scope.tx.loadout(me).skills[choices.skill][0].light if choices.skill else 0
    if light > me.light:
        missing["Light"] = light - me.light
        problems.append(("no-light", f"{choices.skill} costs {light} Light, and {me.name} has {me.light}."))
    stacks: dict[str, int] = {}
    if spends := scope.standing(Spend):
        stacks = stacks_due(scope, [(spend.status, scope.value(spend.amount, bound)) for bound, spend in spends])
        problems += lacking_stacks(me, stacks)
    from_tools = 0
    if choices.tools:
        tools = [name for name in choices.tools if name]
        problems += _lacking_tools(me, tools)
        from_tools = _count_ammo_tools(scope, tools)

    in_charge = scope.total("pays-in-charge") > 0
    scope.tx.circumstances_read += in_charge or bool(spends)  # Both go by its stacks.
    charge_name = _charge_name(scope.tx) if in_charge else AMMO_SUBSTITUTE
    charge_held = max(0, me.statuses.get(charge_name, 0) - stacks.get(charge_name, 0)) if in_charge else 0
    available = from_tools + (charge_held // CHARGE_PER_AMMO if in_charge else me.ammo)
    if available < required + choices.ammo:
        due = required + choices.ammo - from_tools
        price, held = (
            (f"{due * CHARGE_PER_AMMO} {AMMO_SUBSTITUTE}", charge_held) if in_charge else (f"{due} Ammo", me.ammo)
        )
        problems.append(("no-ammo", f"That needs {price}, and {me.name} has {held}."))
    used = min(required, available)
    taken: dict[str, int] = {}
    to_choose = choices.ammo
    for bound, consume in _in_order(scope.standing(Consume)):
        wanted = 0 if consume.real_ammo and in_charge else max(0, scope.value(consume.amount, bound))
        if consume.chosen:
            wanted = min(wanted, to_choose)
            to_choose -= wanted
        taken[bound.key] = min(wanted, available - used)
        used += taken[bound.key]
    if not used and available and scope.fires_ammo and scope.kit.fact(_has_ammo_effects):
        used = 1
    if (short := required + choices.ammo - used) > 0:
        missing |= {charge_name: short * CHARGE_PER_AMMO} if in_charge else {"Ammo": short}
    paid = max(0, used - from_tools)
    ammo, charge = (0, paid * CHARGE_PER_AMMO) if in_charge else (paid, 0)
    receipt = Receipt(me.ammo, me.ammo - ammo, ammo, charge, from_tools, taken)
    shortfall = problems[0] if problems else None
    return Bill(replace(use, receipt=receipt), min(light, me.light), stacks, shortfall, missing, charge_name)


def _charge_name(tx: Transaction) -> str:
    """Homebrew may replace the status under another spelling."""
    return tx.rulebook.status(AMMO_SUBSTITUTE).name


def stacks_due(scope: Scope, prices: list[tuple[str, int]]) -> dict[str, int]:
    due: dict[str, int] = {}
    for status, amount in prices:
        name = scope.tx.rulebook.status(status).name
        due[name] = due.get(name, 0) + max(0, amount)
    return due


def lacking_stacks(me: Character, due: dict[str, int]) -> list[tuple[Code, str]]:
    return [
        ("no-ammo", f"That needs {amount} {name}, and {me.name} has {me.statuses.get(name, 0)}.")
        for name, amount in due.items()
        if amount > me.statuses.get(name, 0)
    ]


def _lacking_tools(me: Character, tools: list[str]) -> list[tuple[Code, str]]:
    return [
        ("no-ammo", f"{me.name} has {me.tools.get(name, 0)} {name} left.")
        for name in dict.fromkeys(tools)
        if tools.count(name) > me.tools.get(name, 0)
    ]


def _count_ammo_tools(scope: Scope, tools: list[str]) -> int:
    return sum(scope.tx.loadout(scope.me).tools[name][0].kind == "ammo" for name in tools)


def _in_order(consumers: list[tuple[Bound, Consume]]) -> list[tuple[Bound, Consume]]:
    return sorted(consumers, key=lambda pair: pair[1].order) if len(consumers) > 1 else consumers


def _has_ammo_effects(kit: Kit) -> bool:
    return any(effect.definition.needs_ammo for gear in kit.gear for effect in gear.effects)


def pay(tx: Transaction, bill: Bill) -> None:
    use = bill.use
    if bill.is_free:
        return
    me, cause = tx.edit(use.who), use.choices.skill or use.kind.title()
    vitals.spend(tx, me, "light", bill.light, cause)
    if use.choices.assisted:
        take_assist(me)
    for status, amount in bill.stacks.items():
        statuses.spend(tx, me, status, amount, cause)
    for name in filter(None, use.choices.tools):
        use_up(me, name)
        is_ammo = tx.loadout(me).tools[name][0].kind == "ammo"
        me.ammo_spent += is_ammo
        tx.log(Note("action", f"{{who}} {'loads' if is_ammo else 'applies'} {name}.", "sheet", who=me.id))
    _spend(tx, me, use.receipt.ammo, use.receipt.charge, cause)


def spare_ammo(scope: Scope) -> int:
    """How much more Ammo the use could spend."""
    in_charge = scope.total("pays-in-charge") > 0
    return scope.me.statuses.get(_charge_name(scope.tx), 0) // CHARGE_PER_AMMO if in_charge else scope.me.ammo


def extra_price(scope: Scope, amount: int) -> tuple[int, int]:
    """The Ammo and the Charge that stand for this much more Ammo."""
    return (0, amount * CHARGE_PER_AMMO) if scope.total("pays-in-charge") > 0 else (amount, 0)


def pay_extra(scope: Scope, amount: int, cause: str) -> None:
    """Spend more on a use that is already paid for, and add it to its receipt."""
    if scope.use:
        ammo, charge = extra_price(scope, amount)
        _spend(scope.tx, scope.me, ammo, charge, cause)
        receipt = scope.use.receipt
        receipt = replace(receipt, ammo=receipt.ammo + ammo, charge=receipt.charge + charge)
        scope.use = replace(scope.use, receipt=receipt)


def _spend(tx: Transaction, me: Character, ammo: int, charge: int, cause: str) -> None:
    vitals.spend(tx, me, "ammo", ammo, cause)
    me.ammo_spent += ammo
    if charge:
        statuses.spend(tx, me, AMMO_SUBSTITUTE, charge, cause)
