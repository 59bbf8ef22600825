"""Runs the guesses that `guess/guess.ts` writes."""

import functools
import math

import numpy as np


def activations(number, numerator, denominator, limit):
    """The kernel's tanh, sigmoid, relu and step, which are exact if `number` is float32."""
    zero, half, one, limit = map(number, (0, 0.5, 1, limit))
    (p1, p2, p3, p4), (q1, q2, q3, q4) = map(number, numerator), map(number, denominator)

    def tanh(x):
        if not -limit < x < limit:
            return one if x > zero else -one
        s = x * x
        s2 = s * s
        top = x * (one + p1 * s + s2 * (p2 + p3 * s + s2 * p4))
        return top / (one + q1 * s + s2 * (q2 + q3 * s + s2 * q4))

    return (
        tanh,
        lambda x: half + half * tanh(half * x),
        lambda x: x if x > zero else zero,
        lambda x: one if x > zero else zero,
    )


NAMES = {
    **vars(math),
    "float32": np.float32,
    "activations": activations,
    "clip": lambda x, low, high: (x if x < high else high) if x > low else low,
    "highest": lambda scores: scores.index(max(scores)),
    "round": lambda x: math.floor(x + 0.5),
    "sign": lambda x: (x > 0) - (x < 0),
    "wrap": lambda angle: math.remainder(angle, math.tau),
}


@functools.lru_cache(maxsize=256)
def creator(source):
    names = dict(NAMES)
    try:
        exec(source, names)
    except (SyntaxError, RecursionError, MemoryError):
        # Nested more deeply than Python can compile.
        return lambda weights: None
    return names["create"]
