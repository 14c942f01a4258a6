"""`enum`. Desugaring makes each member an instance, and gives each enum its `Members`."""

from collections.abc import Iterator
from typing import Any

from ._compiled import type_name


class Enum:
    """One member."""

    def __init__(self, name: str, value: Any) -> None:
        """Keep its name and value."""
        self.name = name
        self.value = value
        self._py_hash = hash(name)

    def __hash__(self) -> int:
        """That of its name."""
        return self._py_hash

    def __str__(self) -> str:
        """Such as `Bound.EXACT`."""
        return f"{type_name(self)}.{self.name}"

    def __repr__(self) -> str:
        """Such as `<Bound.EXACT: 1>`."""
        return f"<{type_name(self)}.{self.name}: {self.value!r}>"


class IntEnum(Enum):
    """A member that also serves as its int: as an index, in comparisons, and in sums and products."""

    def __index__(self) -> Any:
        """The int."""
        return self.value

    __int__ = __index__

    def __hash__(self) -> int:
        """That of the int."""
        return hash(self.value)

    def __bool__(self) -> bool:
        """Whether it is not zero."""
        return bool(self.value)

    def __str__(self) -> str:
        """The int."""
        return str(self.value)

    def __eq__(self, other: Any) -> Any:
        """`self == other`."""
        return self.value == other

    def __lt__(self, other: Any) -> Any:
        """`self < other`."""
        return self.value < other

    def __le__(self, other: Any) -> Any:
        """`self <= other`."""
        return self.value <= other

    def __gt__(self, other: Any) -> Any:
        """`self > other`."""
        return self.value > other

    def __ge__(self, other: Any) -> Any:
        """`self >= other`."""
        return self.value >= other

    def __add__(self, other: Any) -> Any:
        """`self + other`."""
        return self.value + other

    def __radd__(self, other: Any) -> Any:
        """`other + self`."""
        return other + self.value

    def __sub__(self, other: Any) -> Any:
        """`self - other`."""
        return self.value - other

    def __rsub__(self, other: Any) -> Any:
        """`other - self`."""
        return other - self.value

    def __mul__(self, other: Any) -> Any:
        """`self * other`."""
        return self.value * other

    def __rmul__(self, other: Any) -> Any:
        """`other * self`."""
        return other * self.value


class Members:
    """An enum as a value: something to loop over, and to look a member up in."""

    def __init__(self, members: list[Enum]) -> None:
        """Keep the members, in order."""
        self.members = members

    def __iter__(self) -> Iterator[Enum]:
        """Go through the members."""
        return iter(self.members)

    def __len__(self) -> int:
        """Count the members."""
        return len(self.members)

    def __getitem__(self, name: str) -> Enum:
        """The member with this name."""
        return {member.name: member for member in self.members}[name]

    def __call__(self, value: object) -> Enum:
        """The member with this value."""
        for member in self.members:
            if member is value or member.value == value:
                return member
        raise ValueError(f"{value!r} is not a valid {type_name(self.members[0])}")
