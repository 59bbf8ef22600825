import traceback

import gymnasium as gym
import numpy as np
from gymnasium import spaces


class Drift(gym.Env):
    """Every action changes the score. `ahead` counts the steps that Python did not have to ask for."""

    observation_space = spaces.Tuple(
        [spaces.Box(-9, 9, (4,)), spaces.Discrete(3, start=1), spaces.Discrete(8), spaces.MultiBinary(1)]
    )

    def __init__(self, smooth):
        whole = [spaces.Discrete(3), spaces.MultiBinary(1), spaces.Box(-5, 5, (), np.int32)]
        self.action_space = spaces.Box(-2, 3, (2,)) if smooth else spaces.Tuple(whole)

    def reset(self, seed=None, options=None):
        super().reset(seed=seed)
        self.steps = self.ahead = 0
        return self.observation_space.sample(), {}

    def step(self, action):
        self.steps += 1
        self.ahead += any(frame.f_code.co_name == "play_ahead" for frame, _ in traceback.walk_stack(None))
        reward = np.hstack(action).astype(float) @ self.np_random.normal(size=len(action))
        return self.observation_space.sample(), reward, self.steps == 30, False, {"ahead": self.ahead}
