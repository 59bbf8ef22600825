import { answer, type Request } from "./jobs";

addEventListener("message", ({ data }: MessageEvent<Request>) =>
  answer(data, (reply) => postMessage(reply)),
);
