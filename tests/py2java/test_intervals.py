"""The interval arithmetic never leaves out a value that can occur. If it did, Java could wrap silently."""

import operator

from hypothesis import given, settings
from hypothesis import strategies as st

from gameai.natives import bits
from py2java import intervals
from py2java.intervals import Interval

OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    ">>": operator.rshift,
    "min": min,
    "max": max,
    "neg": lambda a, _: -a,
    "~": lambda a, _: ~a,
    "abs": lambda a, _: abs(a),
}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS |= {"==": operator.eq, "!=": operator.ne}

numbers = st.integers(-3, 70) | st.integers(*intervals.LONG) | st.sampled_from(intervals.LANDMARKS)
spans = st.lists(numbers, min_size=1, max_size=3).map(lambda values: (values[0], intervals.spanning(*values)))
seeded = settings(max_examples=400, derandomize=True, deadline=None, database=None)


def holds(bounds, value):
    """Whether a value lies in an interval."""
    return Interval(value, value).is_within(bounds)


@seeded
@given(spans, spans)
def test_operations(first, second):
    """Each result lies within its bounds."""
    (a, left), (b, right) = first, second
    for name, operation in OPERATIONS.items():
        if not (name in ("//", "%") and b == 0 or name == ">>" and b < 0):
            assert holds(intervals.result_of(name, left, right), operation(a, b)), name
    if 0 <= b <= 64:
        assert holds(intervals.result_of("<<", left, right), a << b)
    for name in ("bit_count", "lowest_bit", "highest_bit"):
        assert holds(intervals.bit_function(name, [left]), getattr(bits, name)(a)), name
    assert holds(
        intervals.bit_function("unsigned_shift_right", [left, right]), bits.unsigned_shift_right(a, b)
    )


@seeded
@given(spans, spans)
def test_comparisons_and_widening(first, second):
    """What a true comparison leaves of an interval still has the value."""
    (a, left), (b, right) = first, second
    for name, comparison in COMPARISONS.items():
        if comparison(a, b):
            assert holds(intervals.given(left, name, right), a), name
    assert left.join(right).is_within(left.widen(right))
