"""The limits on what a request may hold, as data. The server has pydantic enforce them."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field
from typing import Annotated, Any, ClassVar, dataclass_transform


class Limits:
    """On an annotation: `ge`, `le`, `min_length`, `max_length`, `pattern` or `strict`."""

    def __init__(self, **limits: int | str) -> None:
        self.limits = limits

    def __get_pydantic_core_schema__(
        self, annotated: type, schema_of: Callable[[type], dict[str, object]]
    ) -> dict[str, object]:
        return schema_of(annotated) | self.limits


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Body:
    """Each subclass is a frozen dataclass. A request that has any other field is refused."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


def described(description: str, default: object = MISSING) -> Any:
    return field(default=default, metadata={"description": description})


Text = Annotated[str, Limits(max_length=250)]
Options = dict[
    Text, Annotated[bool, Limits(strict=True)] | Annotated[int, Limits(strict=True)] | Text | None
]
