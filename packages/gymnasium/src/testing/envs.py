"""Environments as users write them, faults included."""

import ctypes
import os
import random
import sys
import time

import gymnasium as gym
import numpy as np
from gymnasium import spaces


def everything():
    return spaces.Dict(
        arm=spaces.Dict(
            grip=spaces.MultiBinary(2),
            joints=spaces.Box(np.float32([-0.4, 0]), np.float32([0.4, 5])),
        ),
        count=spaces.Box(0, 9, (), np.int16),
        dials=spaces.MultiDiscrete([2, 3], start=[0, 5]),
        grid=spaces.Box(-1, 1, (2, 2), np.float64),
        pair=spaces.Tuple([spaces.Discrete(3, start=-1), spaces.Discrete(2)]),
    )


class Echo(gym.Env):
    """Shows its last action, for two steps."""

    observation_space, action_space = everything(), everything()

    def reset(self, seed=None, options=None):
        super().reset(seed=seed)
        self.steps = 0
        return self.observation_space.sample(), {}

    def step(self, action):
        assert self.action_space.contains(action), action
        self.steps += 1
        info = dict(flag=np.True_, size=np.float32(0.5), far=-np.inf, nan=np.nan, note="", list=[1])
        return action, 1.5, False, self.steps == 2, info


class Walk(gym.Env):
    """Ten steps, with the fault that it is given at the third step of its fourth seed."""

    observation_space, action_space = spaces.Box(-np.inf, np.inf, (1,)), spaces.Discrete(2)

    def __init__(self, fault=None, closed=None):
        self.fault, self.closed, self.seeds = fault, closed, set()

    def reset(self, seed=None, options=None):
        super().reset(seed=seed)
        self.seeds.add(seed)
        self.steps, self.place = 0, self.np_random.normal()
        if self.fault == "leaks":
            self.place += len(self.seeds)
        if self.fault == "globals":
            self.place += random.random() + np.random.rand() + self.action_space.sample()
        return np.float32([self.place]), {}

    def step(self, action):
        self.steps += 1
        self.place += action - 0.5
        seen, reward = np.float32([self.place]), -abs(self.place)
        fault = self.fault if len(self.seeds) >= 4 and self.steps == 3 else None
        if fault in ("hangs", "locks"):
            print("stuck")
        if fault == "prints":
            print("from Python", repr(sys.stdin.read()))
            os.write(1, b"from C\n")
        elif fault == "throws":
            raise ValueError("the wheel came off")
        elif fault == "exits":
            sys.exit("out of fuel")
        elif fault == "crashes":
            os.abort()
        elif fault == "hangs":
            time.sleep(1000)
        elif fault == "locks":
            # Unlike CDLL, this keeps the interpreter's lock.
            ctypes.PyDLL(None).sleep(1000)
        elif fault == "nan":
            reward = np.nan
        elif fault == "blind":
            seen[0] = np.nan
        elif fault == "misfits":
            seen = np.zeros(2)
        is_endless = self.fault == "endless" and len(self.seeds) >= 4
        return seen, reward, self.steps == 10 and not is_endless, False, {"pid": os.getpid()}

    def close(self):
        if self.closed:
            open(self.closed, "w").close()


def camera():
    env = Walk()
    env.observation_space = spaces.Dict(view=spaces.Box(0, 255, (8, 8, 3), np.uint8))
    return env


def needs_extra():
    raise gym.error.DependencyNotInstalled('Box2D is not installed, run `pip install "gymnasium[box2d]"`')


gym.register("Walk-v0", entry_point="envs:Walk", max_episode_steps=4)
