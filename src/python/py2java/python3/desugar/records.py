"""Dataclasses, named tuples and enums, as plain classes with the methods that their libraries would add."""

import ast
from dataclasses import dataclass

from py2java.errors import Refusal
from py2java.python3.desugar.templates import Origins, expression, statements

DATACLASS_OPTIONS = {
    **dict.fromkeys(["eq", "repr"], True),
    **dict.fromkeys(["frozen", "kw_only", "order", "slots", "unsafe_hash"], False),
}
FIELD_OPTIONS = dict.fromkeys(["compare", "init", "repr"], True)
ORDERINGS = {"__lt__": "<", "__le__": "<=", "__gt__": ">", "__ge__": ">="}


@dataclass
class Field:
    """One field. Its default is the expression that reads it, and its factory the one that calls it."""

    name: str
    options: dict[str, bool]
    default: str = ""
    factory: str = ""
    annotation: str = "object"


def options_of(keywords: list[ast.keyword], usual: dict[str, bool]) -> dict[str, bool]:
    """The options of `dataclass` or of `field`."""
    options = dict(usual)
    for keyword in keywords:
        if keyword.arg not in usual or not isinstance(keyword.value, ast.Constant):
            raise Refusal(
                keyword, f"this option is not compiled; set only {', '.join(usual)}, to True or False"
            )
        options[keyword.arg] = bool(keyword.value.value)
    return options


def take_fields(node: ast.ClassDef, origins: Origins, prefix: str = "") -> list[Field]:
    """The annotated names of a class. Their defaults and factories stay in its body, with a prefix."""
    fields, body = [], []
    for statement in node.body:
        match statement:
            case ast.AnnAssign(target=ast.Name(id=name)) if "ClassVar" not in ast.unparse(
                statement.annotation
            ):
                if any(word in ast.unparse(statement.annotation) for word in ("InitVar", "KW_ONLY")):
                    raise Refusal(statement, "this kind of field is not compiled; write `__init__` yourself")
                fields.append(Field(name, FIELD_OPTIONS, annotation=ast.unparse(statement.annotation)))
                body += field_defaults(node.name, prefix + name, fields[-1], statement.value, origins)
            case _:
                body.append(statement)
    node.body = body
    return fields


def field_defaults(
    owner: str, member: str, field: Field, value: ast.expr | None, origins: Origins
) -> list[ast.stmt]:
    """Note a field's options, and give the members that hold its default or its factory."""
    given = {"default": value} if value else {}
    if isinstance(value, ast.Call) and origins.of(value.func) == "dataclasses.field":
        given = {
            each.arg: each.value for each in value.keywords if each.arg in ("default", "default_factory")
        }
        field.options = options_of([each for each in value.keywords if each.arg not in given], FIELD_OPTIONS)
    if factory := given.get("default_factory"):
        member = f"_py_new_{field.name}"
        field.factory = f"{owner}.{member}()"
        return statements(f"@staticmethod\ndef {member}(): return FACTORY()", factory, FACTORY=factory)
    if default := given.get("default"):
        field.default = f"{owner}.{member}"
        return statements(f"{member} = VALUE", default, VALUE=default)
    return []


def add_methods(node: ast.ClassDef, snippets: list[str]) -> None:
    """Add the methods that a class does not define itself."""
    own = {statement.name for statement in node.body if isinstance(statement, ast.FunctionDef)}
    for snippet in snippets:
        node.body += [each for each in statements(snippet, node) if getattr(each, "name", "") not in own]


def parameters_of(fields: list[Field]) -> str:
    """The fields as the parameters of `__init__`."""
    defaults = ["_py_MISSING" if field.factory else field.default for field in fields]
    return ", ".join(
        f"{each.name}={default}" if default else f"{each.name}: {each.annotation}"
        for each, default in zip(fields, defaults, strict=True)
    )


def tuple_of(holder: str, fields: list[Field]) -> str:
    """The fields of an object as a tuple."""
    return "(" + "".join(f"{holder}.{field.name}, " for field in fields) + ")"


def shared_methods(name: str, fields: list[Field]) -> list[str]:
    """What dataclasses and named tuples both have: a changed copy, and the order of a pattern's parts."""
    passed = [field.name for field in fields if field.options["init"]]
    changes = "".join(f", {each}=_py_MISSING" for each in passed)
    values = ", ".join(f"{each}=self.{each} if {each} is _py_MISSING else {each}" for each in passed)
    return [
        f"def _replace(self{changes}): return {name}({values})",
        f"@property\ndef _py_match_args(self): return ({''.join(f'self.{each}, ' for each in passed)})",
    ]


def repr_method(fields: list[Field]) -> str:
    """`Name(field=value, ...)`."""
    shown = ", ".join(f"{field.name}={{self.{field.name}!r}}" for field in fields if field.options["repr"])
    return f"def __repr__(self): return f'{{_py_type_name(self)}}({shown})'"


def as_dataclass(node: ast.ClassDef, decorator: ast.expr, fields: list[Field], has_post_init: bool) -> None:
    """Add what `@dataclass` adds."""
    options = options_of(decorator.keywords if isinstance(decorator, ast.Call) else [], DATACLASS_OPTIONS)
    steps = []
    for field in fields:
        value = field.factory or field.default
        if field.options["init"]:
            value = (
                f"{value} if {field.name} is _py_MISSING else {field.name}" if field.factory else field.name
            )
        steps += [f"self.{field.name} = {value}"] if value else []
    steps.append("self.__post_init__()" if has_post_init else "pass")
    parameters = ("*, " if options["kw_only"] else "") + parameters_of(
        [f for f in fields if f.options["init"]]
    )
    methods = [f"def __init__(self, {parameters}): {'; '.join(steps)}", *shared_methods(node.name, fields)]
    compared = [field for field in fields if field.options["compare"]]
    comparisons = ({"__eq__": "=="} if options["eq"] else {}) | (ORDERINGS if options["order"] else {})
    for method, symbol in comparisons.items():
        methods.append(f"""
            def {method}(self, other):
                if _py_isinstance(other, {node.name}):
                    if _py_type_name(self) == _py_type_name(other):
                        return {tuple_of("self", compared)} {symbol} {tuple_of("other", compared)}
                return NotImplemented""")
    if options["unsafe_hash"] or (options["eq"] and options["frozen"]):
        methods.append(f"def __hash__(self): return _py_hash({tuple_of('self', compared)})")
    add_methods(node, methods + ([repr_method(fields)] if options["repr"] else []))
    if options["frozen"]:
        node.decorator_list.append(expression("_py_frozen", node))


def as_named_tuple(node: ast.ClassDef, fields: list[Field]) -> None:
    """Make a class a tuple whose items have names."""
    names = tuple(field.name for field in fields)
    items = "(" + "".join(f"{name}, " for name in names) + ")"
    node.bases = [expression("_py_tuple", node)]
    add_methods(
        node,
        [
            f"def __init__(self, {parameters_of(fields)}): self._py_fill({items})",
            *(f"@property\ndef {name}(self): return self[{index}]" for index, name in enumerate(names)),
            *shared_methods(node.name, fields),
            repr_method(fields),
            f"_fields = {names}",
            f"def _asdict(self): return _py_dict(_py_zip({names}, self))",
            f"@staticmethod\ndef _make(items): return {node.name}(*items)",
        ],
    )


def named_tuple_class(name: str, call: ast.Call) -> ast.ClassDef:
    """`name = namedtuple("Name", "x y")`, as the class that `typing.NamedTuple` would need."""
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    try:
        title, names = map(ast.literal_eval, call.args)
        defaults = ast.literal_eval(keywords.pop("defaults", ast.Tuple([])))
    except ValueError:
        raise Refusal(call, "write the name and the fields of a namedtuple as literals") from None
    if keywords or title != name:
        raise Refusal(call, f'this namedtuple is not compiled; write namedtuple("{name}", [...])')
    names = names.replace(",", " ").split() if isinstance(names, str) else names
    endings = [""] * (len(names) - len(defaults)) + [f" = {default!r}" for default in defaults]
    body = "; ".join(f"{field}: object{ending}" for field, ending in zip(names, endings, strict=True))
    (node,) = statements(f"class {name}(typing.NamedTuple): {body}", call)
    assert isinstance(node, ast.ClassDef)
    return node


def as_enum(node: ast.ClassDef, origins: Origins) -> None:
    """Make each member an instance of its class, and list them."""
    members: dict[str, object] = {}
    for statement in node.body:
        match statement:
            case ast.FunctionDef(name="__init__" | "_missing_" | "_generate_next_value_"):
                raise Refusal(statement, f"an enum's own `{statement.name}` is not compiled; use properties")
            case ast.Assign(targets=[ast.Name(id=name)]) if not name.startswith("_"):
                members[name] = member_value(statement.value, list(members.values()), origins)
                making = f"_py_construct({node.name}, {name!r}, {members[name]!r})"
                statement.value = expression(making, statement)
            case ast.Assign() | ast.AnnAssign():
                raise Refusal(statement, "this member is not compiled; write `NAME = value`")
    node.body += statements(f"_py_members = _py_Members([{', '.join(members)}])", node)


def member_value(node: ast.expr, earlier: list[object], origins: Origins) -> object:
    """The value of an enum's member."""
    if origins.of_callee(node) == "enum.auto":
        return max((value for value in earlier if isinstance(value, int)), default=0) + 1
    try:
        value = ast.literal_eval(node)
    except ValueError:
        raise Refusal(node, "this member is not compiled; give it a literal value, or auto()") from None
    if value in earlier:
        raise Refusal(node, "a second name for a member is not compiled; give each its own value")
    return value
