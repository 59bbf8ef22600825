"""Gymnasium's spaces as flat lists of numbers, in the order of their parts."""

import math

import numpy as np
from gymnasium import spaces

IMAGE_SIZE = 64 * 64
# Many environments write the largest float32 for "no bound".
NO_BOUND = 1e30


class Refusal(Exception):
    """A fault that its message explains, so that a traceback would only be noise."""


def children(space):
    """The keys and parts of a Dict or a Tuple, or None for any other space."""
    if isinstance(space, spaces.Dict):
        return list(space.spaces.items())
    return list(enumerate(space.spaces)) if isinstance(space, spaces.Tuple) else None


def is_image(box):
    has_pixels = box.dtype == np.uint8 and box.low.max() == 0 and box.high.min() == 255
    return len(box.shape) >= 2 and (has_pixels or box.low.size >= IMAGE_SIZE)


def bounds(array):
    # Through its text, the float32 nearest to 0.4 becomes 0.4.
    numbers = (float(str(value)) for value in array.ravel())
    return [number if abs(number) < NO_BOUND else None for number in numbers]


def describe(space, role, path=()):
    """The parts of a space that hold numbers, as `spaces.ts` reads them."""
    if children(space) is not None:
        return [part for key, each in children(space) for part in describe(each, role, (*path, key))]
    place = f"Its {role}" + "".join(f"[{key!r}]" for key in path)
    if isinstance(space, spaces.Box) and is_image(space):
        raise Refusal(
            f"{place} is an image, of shape {space.shape}. Rules and small networks cannot learn "
            "from pixels: wrap the environment so that it gives a few measurements instead."
        )
    if isinstance(space, spaces.MultiBinary) or space.dtype == bool:
        kind, low, high = "boolean", np.zeros(space.shape), np.ones(space.shape)
    elif isinstance(space, spaces.Box):
        kind, low, high = "real" if space.dtype.kind == "f" else "integer", space.low, space.high
    elif isinstance(space, (spaces.Discrete, spaces.MultiDiscrete)):
        count = space.n if isinstance(space, spaces.Discrete) else space.nvec
        kind, low = "discrete", np.asarray(space.start, np.int64)
        high = np.asarray(low + count - 1)
    else:
        raise Refusal(
            f"{place} is a {type(space).__name__} space, which has no fixed list of numbers. "
            "Expected Box, Discrete, MultiDiscrete, MultiBinary, Dict or Tuple."
        )
    keys = [key if isinstance(key, int) else str(key) for key in path]
    limits = {"low": bounds(low), "high": bounds(high)}
    return [{"path": keys, "kind": kind, "isScalar": space.shape == (), **limits}]


def size_of(space):
    parts = children(space)
    return math.prod(space.shape) if parts is None else sum(size_of(each) for _, each in parts)


def flattener(space):
    """A function from a value of the space to its numbers."""
    if children(space) is not None:
        parts = [(key, flattener(each)) for key, each in children(space)]
        return lambda value: [number for key, flatten in parts for number in flatten(value[key])]
    size = size_of(space)

    def flatten(value):
        array = np.asarray(value)
        if array.size != size or array.dtype.kind not in "fiub":
            raise Refusal(f"It returned the observation {value!r:.200}, which does not fit {space}.")
        return array.ravel().tolist()

    return flatten


def builder(space, start=0):
    """A function from a list of numbers to the value of the space that begins at `start`."""
    if children(space) is not None:
        parts = {}
        for key, each in children(space):
            parts[key] = builder(each, start)
            start += size_of(each)
        if isinstance(space, spaces.Dict):
            return lambda numbers: {key: build(numbers) for key, build in parts.items()}
        return lambda numbers: tuple(build(numbers) for build in parts.values())
    if isinstance(space, spaces.Discrete):
        return lambda numbers: int(numbers[start])
    end, dtype, shape = start + size_of(space), space.dtype, space.shape
    return lambda numbers: np.array(numbers[start:end], dtype).reshape(shape)
