"""Finds the environment that an id names: `Id`, `module:Name`, `file.py:Name` or `file.py`."""

import importlib
import os
import sys

import gymnasium
from gymnasium.envs.registration import EnvSpec

from hybrid_spaces import Refusal


def import_file(path):
    if not os.path.isfile(path):
        raise Refusal(f"There is no file {os.path.abspath(path)}.")
    folder, file = os.path.split(os.path.abspath(path))
    # Under its own name, so that the entry points that it registers lead back to it.
    sys.path.insert(0, folder)
    module = importlib.import_module(file[: -len(".py")])
    if not os.path.samefile(getattr(module, "__file__", None) or sys.executable, path):
        raise Refusal(f"Python already has a module called {module.__name__}. Rename the file.")
    return module


def own_classes(module):
    return [
        name
        for name, value in vars(module).items()
        if isinstance(value, type)
        and issubclass(value, gymnasium.Env)
        and value.__module__ == module.__name__
    ]


def find(id):
    """What to give `gymnasium.make`."""
    sys.path.insert(0, os.getcwd())
    source, _, name = (id, "", "") if id.endswith(".py") else id.rpartition(":")
    if not source:
        return id
    known = set(gymnasium.registry)
    module = import_file(source) if source.endswith(".py") else importlib.import_module(source)
    if not name:
        names = sorted(set(gymnasium.registry) - known) or own_classes(module)
        if len(names) != 1:
            raise Refusal(
                f"The file has {len(names)} environments{': ' * bool(names)}{', '.join(names)}. "
                f'Name an id, a class or a function in it, as in "{os.path.basename(id)}:Name".'
            )
        name = names[0]
    if name not in gymnasium.registry and callable(getattr(module, name, None)):
        return EnvSpec(name, entry_point=getattr(module, name))
    return name
