from math import exp


class OutOfTime(Exception):
    pass


def softmax(xs, temperature=1.0):
    biggest = max(xs)
    es = [exp((x - biggest) / temperature) for x in xs]
    total = sum(es)
    return [e / total for e in es]


def in_bounds(r, c):
    return 0 <= r < 5 and 0 <= c < 5
