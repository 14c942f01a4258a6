"""`copy`."""

from typing import Any

from ._compiled import identity, is_linked, replace_fields, shallow_copy, type_name

UNCHANGING = ("NoneType", "bool", "float", "function", "int", "range", "str")


def copy(x: Any) -> Any:
    """A new object with the same contents."""
    return x if hasattr(x, "_py_members") else shallow_copy(x)


def deepcopy(x: Any) -> Any:
    """A copy of an object and of all that it holds."""
    return Copier().copy_of(x)


class Copier:
    """One deep copy, in which what is reached twice is copied once."""

    def __init__(self) -> None:
        """Start with nothing copied."""
        self.copies: dict[object, Any] = {}

    def copy_of(self, value: Any) -> Any:
        """The copy of any value."""
        if isinstance(value, int) or type_name(value) in UNCHANGING or hasattr(value, "_py_members"):
            return value
        key = identity(value)
        if key not in self.copies:
            self.make(value, key)
        return self.copies[key]

    def make(self, value: Any, key: object) -> None:
        """Copy a value that may change. The copy is noted before its contents, which may lead back to it."""
        if is_linked(value):
            self.copies[key] = value.copy()
        elif isinstance(value, list):
            self.copies[key] = items = []
            items.extend([self.copy_of(item) for item in value])
        elif isinstance(value, tuple):
            parts = [self.copy_of(item) for item in value]
            self.copies.setdefault(key, value._make(parts) if hasattr(value, "_fields") else tuple(parts))  # type: ignore[attr-defined]
        elif isinstance(value, set | frozenset):
            members = [self.copy_of(item) for item in value]
            self.copies[key] = set(members) if isinstance(value, set) else frozenset(members)
        elif isinstance(value, dict):
            self.copies[key] = table = shallow_copy(value)
            table.clear()
            for name, item in value.items():
                table[self.copy_of(name)] = self.copy_of(item)
        else:
            self.copies[key] = shallow_copy(value)
            replace_fields(self.copies[key], self.copy_of)
