"""pycma on the BBOB functions, as main.ts runs Hybrid. It prints a line of JSON for each run.

    python peer.py ipop|lq SIZE EVALUATIONS_A_VARIABLE FIRST_INSTANCE INSTANCES

Each run has no bounds and a step of 2. It starts at the middle, and restarts anywhere in ±4 with
twice the population.
"""

import json
import sys
import warnings

import cma
import numpy as np
from cma import bbobbenchmarks

TARGETS = 10 ** np.linspace(2, -8, 51)


class Finished(Exception):
    pass


def hits_of(form, number, size, instance, budget):
    """The evaluation at which each target was reached, for those that were."""
    function, optimum = bbobbenchmarks.instantiate(number, instance)
    hits, calls = [], 0

    def counted(x):
        nonlocal calls
        calls += 1
        value = float(function(np.array(x)))
        hits.extend([calls] * (int(np.sum(value - optimum <= TARGETS)) - len(hits)))
        if calls == budget or len(hits) == len(TARGETS):
            raise Finished
        return value

    def start():
        return np.random.uniform(-4, 4, size) if calls else np.zeros(size)

    options = {"verbose": -9, "seed": 100 * instance + number}
    try:
        (cma.fmin_lq_surr2 if form == "lq" else cma.fmin2)(counted, start, 2, options, restarts=20)
    except Finished:
        pass
    return hits


warnings.simplefilter("ignore")
form, (size, each, first, count) = sys.argv[1], map(int, sys.argv[2:])
for instance in range(first, first + count):
    for number in range(1, 25):
        hits = hits_of(form, number, size, instance, each * size)
        run = {"form": form, "size": size, "each": each, "instance": instance, "number": number}
        print(json.dumps({**run, "hits": hits}), flush=True)
