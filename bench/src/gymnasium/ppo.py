"""Trains Stable-Baselines3's PPO on LunarLander, with RL Zoo's settings, until its policy scores 240
on 100 fresh episodes. Prints the steps and CPU seconds that it took, its evaluations not counted.

Usage: python ppo.py [seed]
"""

import sys
import time

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy

ID, TARGET, EPISODES, MOST_STEPS = "LunarLander-v3", 240, 100, 3_000_000
ZOO = dict(n_steps=1024, batch_size=64, gae_lambda=0.98, gamma=0.999, n_epochs=4, ent_coef=0.01)
# A policy that is this far off on a few episodes is spared the hundred.
GLANCE_EPISODES, GLANCE_TARGET = 10, 190


def environments(count, seed):
    # By default it asks for pictures, whose exhaust particles make a step several times as slow.
    return make_vec_env(ID, n_envs=count, seed=seed, env_kwargs={"render_mode": None})


def score(model, episodes, seed):
    env = environments(episodes, seed)
    return evaluate_policy(model, env, n_eval_episodes=episodes, deterministic=True)[0]


seed = int(sys.argv[1]) if len(sys.argv) > 1 else 1
torch.set_num_threads(1)
model = PPO("MlpPolicy", environments(16, seed), seed=seed, device="cpu", **ZOO)
scoring_seconds, mean = 0, float("-inf")
while mean < TARGET and model.num_timesteps < MOST_STEPS:
    model.learn(16 * ZOO["n_steps"], reset_num_timesteps=False)
    began = time.process_time()
    fresh = 1_000_000 * seed + model.num_timesteps
    episodes, mean = GLANCE_EPISODES, score(model, GLANCE_EPISODES, fresh)
    if mean >= GLANCE_TARGET:
        episodes, mean = EPISODES, score(model, EPISODES, fresh + GLANCE_EPISODES)
    seconds = began - scoring_seconds
    print(f"{model.num_timesteps:,} steps, {seconds:.1f} CPU seconds: {mean:.1f} on {episodes}", flush=True)
    scoring_seconds += time.process_time() - began
