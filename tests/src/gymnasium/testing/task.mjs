import { gymnasium } from "@hybrid/gymnasium";

export const task = await gymnasium("CartPole-v1", { options: { max_episode_steps: 50 } });
