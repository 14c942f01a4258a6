"""Random Python 3 programs, with numbers of changing types and sizes, closures and generators."""

import random
import re
from textwrap import indent

PRELUDE = """
LOG = []
SHARED = 0

def note(value):
    LOG.append(value)
    return value

def tame(value):
    if isinstance(value, float):
        return value if abs(value) < 1e30 else 0.25
    return value if abs(value) < 1 << 130 else value % 1000003

class Box:
    level = 1
    def __init__(self, value):
        self.value = value
    def bump(self, by=1):
        self.value = tame(self.value + by)
        return self.value
    @property
    def double(self):
        return self.value * 2

class Crate(Box):
    level = 2.5
    def bump(self, by=2):
        return super().bump(-by)
"""
INTS = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "-7",
    "64",
    "1000",
    "2**31",
    "2**62",
    "(2**63 - 1)",
    "(-2**63)",
    "2**64",
    "True",
]
FLOATS = ["0.0", "-0.0", "0.5", "-2.25", "0.1", "3.0", "1e18", "9007199254740993.0"]
# Capitals are filled in: I is an int, S a small one, N any number, B a test, L a list of numbers and T a key.
FORMS = {
    "I": [
        *(f"(I {symbol} I)" for symbol in ("+", "-", "*", "//", "%", "&", "|", "^")),
        *[
            "(I << S)",
            "(I >> S)",
            "(-I)",
            "(~I)",
            "abs(I)",
            "(I ** 2)",
            "int(N)",
            "round(N)",
            "len(L)",
            "(I & 255)",
        ],
        *[
            "(I if B else I)",
            "max(I, I)",
            "min(I, I, I)",
            "note(I)",
            "(I or I)",
            "int(B)",
            "hash(T)",
            "S",
            "S",
        ],
        *["divmod(I, 7)[1]", "sum(k * S for k in range(S))", "(j := I % 100003)", "(I).bit_length()"],
    ],
    "S": ["(I % 7)", "len(items)", "(I & 3)", "5", "min(70, abs(I))"],
    "N": [
        *(f"(N {symbol} N)" for symbol in ("+", "-", "*", "/", "//", "%")),
        *["I", "I", "(-N)", "abs(N)", "max(N, N)", "min(N, N)", "(N if B else N)", "(N and N)", "float(I)"],
        *[
            "L[S - 2]",
            "sum(L)",
            "max(L, default=N)",
            "table.get(T, N)",
            "table[T]",
            "box.bump(N)",
            "box.bump()",
        ],
        *[
            "box.double",
            "box.level",
            "helper(N)",
            "(lambda z: z + x)(N)",
            "min(L, key=lambda z: -z * i)",
            "SHARED",
        ],
    ],
    "B": [
        *(f"(N {symbol} N)" for symbol in ("<", "<=", "==", "!=", ">")),
        *["(I < I <= N)", "(not N)", "(B and B)", "(B or B)", "(N in L)", "(T in table)", "(T not in seen)"],
        *[
            "any(z > N for z in L)",
            "isinstance(N, int)",
            "(L < L)",
            "(I in (I, I))",
            "isinstance(box, Crate)",
        ],
    ],
    "L": [
        *[
            "[N, N]",
            "(L + L)[:6]",
            "L[S:]",
            "L[::-1]",
            "sorted(L)",
            "[z * S for z in L if B]",
            "list(steps(S))",
        ],
        *[
            "sorted(L, key=abs, reverse=B)",
            "[a - b for a, b in zip(L, steps(S))]",
            "list(table.values())[:5]",
        ],
    ],
    "T": ["S", "N", "(S, S)", "(I, 'k')", "f'{ N }'", "tuple(L)"],
}
ATOMS = {
    "I": [*INTS, *["i", "j"] * 6],
    "S": ["0", "1", "3"],
    "N": [*FLOATS, *INTS[:5], *["x", "y", "i", "box.value"] * 3],
    "B": ["(i > j)", "(x < y)"],
    "L": ["items", "items", "[1, 2.5]"],
    "T": ["1", "(1, 2)", "'a'"],
}
SIMPLE = [
    *[
        "i = tame(I)",
        "j = I % 1009",
        "x = tame(N)",
        "y = tame(N)",
        "i += S",
        "j -= 1",
        "y += 0.5",
        "x, y = y, tame(N)",
    ],
    *[
        "items.append(tame(N))",
        "items = [tame(z) for z in L]",
        "items[S - 1] = tame(N)",
        "table[T] = tame(N)",
    ],
    *["seen.add(T)", "seen.discard(T)", "table.pop(T, None)", "box = Crate(tame(N))", "box.level = S"],
    *["SHARED = tame(N)", "print(N, B)", "x, *items = map(tame, L)", "print('%.2f %s' % (N, L))"],
]
COMPOUND = [
    ["if B:"],
    ["if B:", "elif B:", "else:"],
    ["for i in range(S % 4):"],
    ["for j, y in enumerate(list(map(tame, L))[:3]):", "else:"],
    ["for x in steps(S % 3):"],
    ["try:", "except (ArithmeticError, LookupError, ValueError):"],
    ["try:", "except ZeroDivisionError:", "else:"],
]
FUNCTION = """
def {name}(i, j, x):
    global SHARED
    y, items, table, seen, box = 2, [3, 1.5, -4], {{1: 5}}, set(), Box(j)
    def helper(value):
        nonlocal y
        y = tame(y + value)
        return y
    def steps(count):
        for step in range(count % 5):
            if step != 2:
                yield step
                continue
            yield tame(x * step)
    try:
{body}
    except (ArithmeticError, LookupError, ValueError) as error:
        print(type(error).__name__)
    print(i, j, x, y, items, table, seen, box.value, SHARED, LOG)
    LOG.clear()
"""
FUNCTIONS = 12


class Generator:
    """One seeded program."""

    def __init__(self, seed):
        """Start the stream of choices."""
        self.rng = random.Random(seed)

    def filled(self, form, depth, is_restricted=False):
        """A form with an expression in the place of each capital that stands alone.

        Python allows no `:=` in some parts of a comprehension, and no quotes inside an f-string.
        """
        is_restricted = is_restricted or " for " in form or "'" in form

        def expression(hole):
            """What fills one hole."""
            if depth <= 0 or self.rng.random() < 0.25:
                return self.rng.choice(
                    [each for each in ATOMS[hole[0]] if "'" not in each or not is_restricted]
                )
            forms = [each for each in FORMS[hole[0]] if not (is_restricted and re.search(":=|'", each))]
            return self.filled(self.rng.choice(forms), depth - 1, is_restricted)

        return re.sub(r"\b[ISNBLT]\b", expression, form)

    def block(self, depth, is_in_loop=False):
        """A few statements."""
        lines = []
        for _ in range(self.rng.randint(2, 3)):
            if depth == 0 or self.rng.random() < 0.55:
                jumps = ["if B: break", "if B: continue"] * 2 if is_in_loop else []
                lines.append(self.filled(self.rng.choice(SIMPLE + jumps), 3))
                continue
            for head in self.rng.choice(COMPOUND):
                body = self.block(depth - 1, is_in_loop or head.startswith("for"))
                lines += [self.filled(head, 2), indent(body, "    ")]
        return "\n".join(lines)

    def program(self):
        """Functions, and a `main` that calls each with small arguments, and some with large ones too."""
        functions, calls = [], []
        for number in range(FUNCTIONS):
            body = "\n".join(self.block(2) for _ in range(2))
            functions.append(FUNCTION.format(name=f"f{number}", body=indent(body, " " * 8)))
            calls.append(f"    f{number}({self.rng.randint(-3, 9)}, {self.rng.randint(1, 9)}, 0.75)\n")
            if number % 2:
                calls.append(f"    f{number}({self.rng.choice(INTS)}, 4, {self.rng.choice(INTS + FLOATS)})\n")
        return PRELUDE + "".join(functions) + "\ndef main():\n" + "".join(calls)
