"""Runs pycma for the benchmarks. Reads one request as JSON from its argument, and prints the answer."""

import json
import sys
import time

import cma
import numpy as np


def objective(name, rotation):
    if name == "sphere":
        return lambda x: float(x @ x)
    if name == "rosenbrock":
        return lambda x: float(np.sum(100 * (x[:-1] ** 2 - x[1:]) ** 2 + (1 - x[:-1]) ** 2))
    matrix = np.array(rotation)
    scales = 1e6 ** np.linspace(0, 1, len(matrix))
    return lambda x: float(scales @ (matrix @ x) ** 2)


def speed(size, evaluations):
    """Times the bare ask and tell loop, without set-up or logging."""
    sphere = objective("sphere", None)
    search = cma.CMAEvolutionStrategy(np.full(size, 3.0), 2, {"verbose": -9, "seed": 1})
    began = time.perf_counter()
    while search.countevals < evaluations:
        candidates = search.ask()
        search.tell(candidates, [sphere(x) for x in candidates])
    return {"units": search.countevals, "seconds": time.perf_counter() - began}


def surrogate_speed(size, evaluations):
    """Times lq-CMA-ES on Rosenbrock's function."""
    options = {"verbose": -9, "seed": 1, "maxfevals": evaluations}
    began = time.perf_counter()
    _, search = cma.fmin_lq_surr2(objective("rosenbrock", None), np.full(size, 3.0), 2, options)
    return {"units": search.countevals, "seconds": time.perf_counter() - began}


def to_target(name, rotation, starts, step, target):
    """The evaluations from each start, with restarts where a search ends short of the target."""
    function = objective(name, rotation)
    counts = []
    for seed, start in enumerate(starts, 1):
        calls = 0

        def counted(x):
            nonlocal calls
            calls += 1
            return function(x)

        options = {"verbose": -9, "seed": seed, "ftarget": target, "eval_final_mean": False}
        cma.fmin2(counted, start, step, options, restarts=9)
        counts.append(calls)
    return counts


request = json.loads(sys.argv[1])
calls = {
    "version": lambda: cma.__version__,
    "speed": speed,
    "surrogateSpeed": surrogate_speed,
    "toTarget": to_target,
}
print(json.dumps(calls[request.pop("call")](**request)))
