// The file that each worker thread runs.
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import { awaitLetter } from "./pool/await-letter";
import { Inbox, type Letter } from "./pool/mailbox";
import { playSlice } from "./pool/play-slice";
import { HAS_LETTER, IS_AWAKE, type ThreadData } from "./pool/thread-data";
import { finishShare } from "./slices/share";

const { port, status, hasOwnCore } = workerData as ThreadData;
const inbox: Inbox = new Inbox();

/** What an episode printed would be lost if its result were the last, and the thread then closed. */
function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}

async function answer(letter: Letter | undefined): Promise<void> {
  const posted = letter && inbox.read(letter);
  const result = await playSlice(posted);
  if (process.stdout.writableLength > 0) await flush(process.stdout);
  if (process.stderr.writableLength > 0) await flush(process.stderr);
  if (posted) finishShare(posted.share);
  const staysAwake = hasOwnCore && posted !== undefined && posted.share.threads > 1;
  Atomics.store(status, HAS_LETTER, 0);
  Atomics.store(status, IS_AWAKE, Number(staysAwake));
  port.postMessage(result);
  const next = staysAwake && awaitLetter(status, posted.share) && receiveMessageOnPort(port);
  Atomics.store(status, IS_AWAKE, 0);
  if (next) void answer(next.message);
}

port.on("message", answer);
