// The thread's one WebAssembly memory, used as a bounded cache of networks. A memory for each
// network fails at about 13,000, and finalizers never run inside a synchronous loop. So policies own
// their weights and state, networks are copied in as they are called, and a full cache starts over.
//
//   | activations | the previous step's activations | cached networks … |
import { kernelBytes } from "./bytes.generated";
import { ACTIVATIONS } from "./constants";
import { instantiateKernel, reserve } from "./instantiate";

/** The cache grows from the first size to the second only if its networks are called again. */
const FIRST_CACHE_WORDS: number = 64 << 10;
const FULL_CACHE_WORDS: number = 4 << 20;
const LEAST_VECTOR_WORDS: number = 4096;
/** A block of the kernel writes whole vectors, so it may run this far past its last unit. */
const OVERRUN: number = 4;

/** A packed network with its weights. */
export interface Image {
  readonly words: Int32Array;
  /** The length of its vector of activations. */
  readonly size: number;
  /** The word that holds each free weight. */
  readonly freeSlots: readonly number[];
}

/** One set of weights, and where the cache holds it for as long as `epoch` is the kernel's. */
export interface Network {
  readonly image: Image;
  /** Replaces the image's free weights, so that a search's candidates share one image. */
  readonly freeWeights: ArrayLike<number> | undefined;
  address: number;
  epoch: number;
}

/** What one agent remembers of its previous step: the activations from `start` on. */
export interface Memory {
  readonly values: Float32Array;
  readonly start: number;
}

type Forward = (network: number, previous: number) => number;

export class Kernel {
  /** Runs the network at an address on the inputs in `heap`; 0 if one of them is not finite. */
  readonly forward: Forward;
  heap: Float32Array = new Float32Array(0);
  epoch: number = 0;
  /** The byte address of the previous step's activations. */
  previous: number = 0;
  /** The agent whose previous step the kernel holds, so that a run of its calls copies nothing. */
  resident: Memory | undefined = undefined;

  private readonly memory: WebAssembly.Memory;
  private words: Int32Array = new Int32Array(0);
  private vectorWords: number = 0;
  /** The cache's size once it next starts over. */
  private cacheWords: number = FIRST_CACHE_WORDS;
  private nextWord: number = 0;

  constructor() {
    const exports = instantiateKernel<{ forward: Forward }>(kernelBytes);
    this.forward = exports.forward;
    this.memory = exports.memory;
  }

  /** Copies a network into the cache. */
  load(network: Network): void {
    const { image, freeWeights } = network;
    const fits =
      image.size + OVERRUN <= this.vectorWords &&
      this.nextWord + image.words.length <= this.words.length;
    if (!fits) this.startOver(image);
    const { heap, nextWord } = this;
    this.words.set(image.words, nextWord);
    if (freeWeights) {
      const { freeSlots } = image;
      for (let index = 0; index < freeSlots.length; index++) {
        heap[nextWord + freeSlots[index]] = freeWeights[index];
      }
    }
    // It makes room for those that it has dropped too soon. A search's candidates pass through once.
    if (network.epoch >= 0 && this.cacheWords < FULL_CACHE_WORDS)
      this.cacheWords += image.words.length;
    network.address = 4 * nextWord;
    network.epoch = this.epoch;
    this.nextWord += image.words.length;
  }

  /** Hands the previous step back to the resident agent, and takes this one's. */
  host(memory: Memory | undefined): void {
    const { heap, resident } = this;
    const base = this.previous / 4;
    if (resident) {
      const { values, start } = resident;
      for (let index = 0; index < values.length; index++)
        values[index] = heap[base + start + index];
    }
    if (memory) heap.set(memory.values, base + memory.start);
    this.resident = memory;
  }

  /** Clears an agent's memory. */
  forget(memory: Memory): void {
    if (this.resident === memory) this.resident = undefined;
    memory.values.fill(0);
  }

  private startOver(image: Image): void {
    this.host(undefined);
    this.epoch++;
    const vectorWords = 4 * Math.ceil((image.size + OVERRUN) / 2);
    this.vectorWords = Math.max(this.vectorWords, vectorWords, LEAST_VECTOR_WORDS);
    this.cacheWords = Math.max(this.cacheWords, 4 * image.words.length);
    this.previous = ACTIVATIONS + 4 * this.vectorWords;
    this.nextWord = this.previous / 4 + this.vectorWords;
    const length = this.nextWord + this.cacheWords;
    reserve(this.memory, 4 * length);
    this.heap = new Float32Array(this.memory.buffer, 0, length);
    this.words = new Int32Array(this.memory.buffer, 0, length);
  }
}

let kernel: Kernel | undefined;

/** The thread's kernel, compiled on first use. */
export function sharedKernel(): Kernel {
  kernel ??= new Kernel();
  return kernel;
}
