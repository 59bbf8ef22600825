"""An environment that plays on lists of numbers, and whose episodes depend on their seed alone."""

import copy
import math
import numbers
import random

import gymnasium
import numpy as np

from hybrid_finding import find
from hybrid_spaces import Refusal, builder, describe, flattener, size_of

MOST_CHECKED_STEPS = 1000
ENDLESS_STEPS = 100_000


def seed_globals(seed):
    """Many environments draw from these, and not from their own `np_random`."""
    random.seed(seed)
    np.random.seed(seed)


class Simulator:
    """Keeps one environment for many episodes, unless its `reset` proves to leave state behind.

    To find out, it plays the first episode again after 1, 2, 4, 8... episodes.
    """

    def __init__(self, id, options):
        self.spec, self.options = find(id), options
        self.env = None
        self.renew()
        self.spaces = {
            "observation": describe(self.env.observation_space, "observation"),
            "action": describe(self.env.action_space, "action"),
        }
        self.flatten = flattener(self.env.observation_space)
        self.build = builder(self.env.action_space)
        self.observation_size = size_of(self.env.observation_space)
        self.action_size = size_of(self.env.action_space)
        has_limit = self.env.spec.max_episode_steps is not None
        self.most_steps = math.inf if has_limit else ENDLESS_STEPS
        self.episodes = 0
        self.first = self.recording = None
        self.keeps_state = False

    def renew(self):
        self.close()
        seed_globals(0)
        self.env = gymnasium.make(self.spec, **copy.deepcopy(self.options))

    def close(self):
        env, self.env = self.env, None
        if env is not None:
            env.close()

    def begin(self, seed):
        seed_globals(seed)
        self.env.observation_space.seed(seed)
        self.env.action_space.seed(seed)
        self.steps = 0
        return self.flatten(self.env.reset(seed=seed)[0])

    def repeats_first(self):
        seed, start, steps = self.first
        return self.begin(seed) == start and all(self.step(act) == seen for act, seen in steps)

    def reset(self, seed):
        self.recording = None
        if self.keeps_state:
            self.renew()
        elif self.first and self.episodes & (self.episodes - 1) == 0 and not self.repeats_first():
            self.renew()
            # If a new one does not repeat it either, then making new ones would gain nothing.
            self.keeps_state = self.repeats_first()
            self.first = None
            self.renew()
        observation = self.begin(seed)
        if self.episodes == 0:
            self.recording = []
            self.first = seed, observation, self.recording
        self.episodes += 1
        return observation

    def step(self, action):
        """The observation, the reward, and whether the episode has ended."""
        observation, reward, terminated, truncated, self.info = self.env.step(self.build(action))
        result = self.flatten(observation), float(reward), bool(terminated or truncated)
        self.steps += 1
        if self.recording is not None and self.steps <= MOST_CHECKED_STEPS:
            self.recording.append((action, result))
        if self.steps >= self.most_steps and not result[2]:
            raise Refusal(
                f"It has no time limit, and had not ended after {self.steps:,} steps. "
                "Give it one, such as options: { max_episode_steps: 500 }."
            )
        return result

    def metrics(self, reward):
        """The last reward and the numbers in `info`, as text, since JSON has no infinity."""

        def text(number):
            return repr(float(number)).replace("inf", "Infinity")

        info = {
            str(name): text(value)
            for name, value in self.info.items()
            if isinstance(value, (numbers.Real, np.bool_))
            or (isinstance(value, np.ndarray) and value.shape == () and value.dtype.kind in "fiub")
        }
        return {"reward": text(reward), "info": info}
