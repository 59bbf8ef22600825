"""Python's own speed: a plain loop that plays LunarLander's rough rules, written by hand.

Reads a JSON list of seeds, and prints its steps, seconds and CPU seconds.
"""

import json
import sys
import time

import gymnasium


def rules(x, y, vx, vy, angle, spin, leg1, leg2):
    if leg1 > 0.5 and leg2 > 0.5:
        return 0
    if vy + 0.5 * y < -0.3:
        return 2
    tilt = angle + 0.5 * spin - 0.3 * x
    return 1 if tilt < -0.1 else 3 if tilt > 0.1 else 0


env = gymnasium.make("LunarLander-v3")
seeds, steps = json.load(sys.stdin), 0
began, cpu_began = time.perf_counter(), time.process_time()
for seed in seeds:
    observation, _ = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, _ = env.step(rules(*observation.tolist()))
        steps += 1
seconds, cpu = time.perf_counter() - began, time.process_time() - cpu_began
print(json.dumps({"steps": steps, "seconds": seconds, "cpu": cpu}))
