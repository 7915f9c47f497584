"""How the model's types take in what the games declare. A game's `model.py` is read before any of them is made."""

from functools import reduce
from operator import or_
from typing import Any, Generic, Self, TypeVar, cast, get_args

from msgspec import Struct, defstruct, field
from msgspec.structs import FieldInfo, asdict, fields, replace

from clashgrid.rules.model.bases import GameEvent, GameStep

Host = TypeVar("Host", bound=Struct)

_taken_in: set[type] = set()


class Addition(Struct, Generic[Host]):
    """A game's own fields of a type that is `open_to_games`, which it names as in `Addition["Sheet"]`.

    They become fields of that type like any other, and so are saved and sent with it. Each needs a default.
    """

    @classmethod
    def of(cls, host: Host) -> Self:
        """The very same object, typed so that these fields can be reached."""
        return host  # type: ignore[return-value]

    def onto(self, host: Host) -> Host:
        """A copy that has these values."""
        return replace(host, **asdict(self))


def open_to_games(host: type[Host]) -> type[Host]:
    """The type with the fields of every `Addition` to it, after its own."""
    names = set(host.__struct_fields__)
    added = []
    for one in added_fields(host):
        if one.name in names or one.required:
            raise TypeError(f'"{one.name}" needs a default, and a name that {host.__name__} does not have yet.')
        names.add(one.name)
        settings: Any = {"default": one.default, "default_factory": one.default_factory, "name": one.encode_name}
        added.append((one.name, one.type, field(**settings)))
    if not added:
        return host
    _taken_in.update(_additions_to(host))
    namespace = {"__doc__": host.__doc__}
    whole = defstruct(host.__name__, added, bases=(host,), module=host.__module__, namespace=namespace, kw_only=True)
    return cast(type[Host], whole)


def added_fields(host: type) -> list[FieldInfo]:
    return [one for addition in _additions_to(host) for one in fields(addition)]


def _additions_to(host: type) -> list[type[Struct]]:
    return [addition for addition in Addition.__subclasses__() if _host_name(addition) == host.__name__]


def _host_name(addition: Any) -> str | None:
    (host,) = get_args(addition.__orig_bases__[0])
    return getattr(host, "__forward_arg__", None)


def with_kinds_of(base: type[GameStep | GameEvent], union: Any) -> Any:
    """The union with each kind that a game has derived from `base`, for decoding."""
    kinds = _derived_from(base)
    _taken_in.update(kinds)
    return reduce(or_, kinds, union)


def _derived_from(base: type) -> list[type]:
    children: list[type] = base.__subclasses__()
    return [kind for child in children for kind in (child, *_derived_from(child))]


def require_all_taken_in() -> None:
    """One that was missed would otherwise show only when a saved table failed to open."""
    for base in (Addition, GameStep, GameEvent):
        for declared in _derived_from(base):
            if declared not in _taken_in:
                raise TypeError(
                    f"{declared.__name__} is not part of the model. Declare it in the game's model.py, which must not "
                    "import a type that is open to games, and add only to such a type."
                )
