"""An environment that plays on lists of numbers, and whose episodes depend on their seed alone."""

import copy
import math
import numbers
import random
import time

import gymnasium
import numpy as np

from hybrid_finding import find
from hybrid_guessing import creator
from hybrid_spaces import Refusal, builder, describe, flattener, size_of

ENDLESS_STEPS = 100_000
MOST_CHECKED_STEPS = 1000
# The most that a wrong guess, or an episode that Node cuts short, can waste.
STEPS_AHEAD, SECONDS_AHEAD = 250, 0.05


def seed_globals(seed):
    """Many environments draw from these, and not from their own `np_random`."""
    random.seed(seed)
    np.random.seed(seed)


class Simulator:
    """Keeps one environment for many episodes, unless its `reset` proves to leave state behind.

    To find out, it plays the first episode again after 1, 2, 4, 8... episodes, and always after
    one with another seed.
    """

    def __init__(self, id, options):
        self.spec, self.options, self.env = find(id), options, None
        self.renew()
        observations, actions = self.env.observation_space, self.env.action_space
        self.spaces = {
            "observation": describe(observations, "observation"),
            "action": describe(actions, "action"),
            "isActionSingle": isinstance(actions, gymnasium.spaces.Box) and actions.dtype == "f4",
        }
        self.flatten, self.build = flattener(observations), builder(actions)
        self.action_size = size_of(actions)
        self.most_steps = math.inf if self.env.spec.max_episode_steps else ENDLESS_STEPS
        self.episodes = 0
        # The first episode's seed and rows, for as long as there is something to find out.
        self.first = None
        self.keeps_state = self.is_repeatable = False

    def renew(self):
        self.close()
        seed_globals(0)
        self.env = gymnasium.make(self.spec, **copy.deepcopy(self.options))

    def close(self):
        env, self.env = self.env, None
        if env is not None:
            env.close()

    def play(self, seed, actions=()):
        """Starts an episode and takes these actions in it. Returns the first of its rows."""
        if self.keeps_state:
            self.renew()
        seed_globals(seed)
        self.env.observation_space.seed(seed)
        self.env.action_space.seed(seed)
        self.seed, self.actions, self.ended = seed, [], False
        self.observation = self.flatten(self.env.reset(seed=seed)[0])
        self.rows = [(*[0] * self.action_size, 0, *self.observation)]
        for action in actions:
            if not self.ended:
                self.step(action)
        return self.rows

    def check_reset(self):
        seed, rows = self.first
        actions = [row[: self.action_size] for row in rows[1:]]
        if self.episodes == 1:
            self.play(seed ^ 1, actions)
        self.is_repeatable = self.play(seed, actions) == rows
        if not self.is_repeatable:
            self.first, self.keeps_state = None, True
            # If a new one does not repeat it either, then making new ones gains nothing.
            self.keeps_state = self.is_repeatable = self.play(seed, actions) == rows

    def reset(self, seed, source=None, weights=None):
        if self.first and self.episodes & (self.episodes - 1) == 0:
            self.check_reset()
        rows = self.play(seed)
        if self.episodes == 0:
            self.first = seed, rows
        self.episodes += 1
        # Only an environment that repeats itself can be taken back to before a wrong guess.
        self.guess = creator(source)(weights) if source and self.is_repeatable else None
        return [*rows[0], *self.play_ahead()]

    def step(self, action):
        """Returns a row: the action, its reward and the observation."""
        observation, reward, terminated, truncated, self.info = self.env.step(self.build(action))
        self.observation = self.flatten(observation)
        self.ended = terminated or truncated
        row = (*action, float(reward), *self.observation)
        self.actions.append(action)
        if len(self.actions) <= MOST_CHECKED_STEPS:
            self.rows.append(row)
        elif len(self.actions) >= self.most_steps and not self.ended:
            raise Refusal(
                f"It has no time limit, and had not ended after {self.most_steps:,} steps. "
                "Give it one, such as options: { max_episode_steps: 500 }."
            )
        return row

    def play_ahead(self):
        rows, step, clock = [], self.step, time.perf_counter
        deadline = clock() + SECONDS_AHEAD
        for _ in range(STEPS_AHEAD if self.guess else 0):
            try:
                action = self.guess(self.observation)
            except (ArithmeticError, LookupError, TypeError, ValueError):
                # Where Python raises, the controller goes on with NaN or an infinity.
                self.guess = None
                break
            rows += step(action)
            if self.ended or clock() > deadline:
                break
        return rows

    def go_back(self, steps):
        self.play(self.seed, self.actions[:steps])
        return ()

    def metrics(self):
        """The numbers in the last `info`, as text, since JSON has no infinity."""
        return {
            str(name): repr(float(value)).replace("inf", "Infinity")
            for name, value in self.info.items()
            if isinstance(value, (numbers.Real, np.bool_))
            or (isinstance(value, np.ndarray) and value.shape == () and value.dtype.kind in "fiub")
        }
