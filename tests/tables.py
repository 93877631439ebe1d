"""A random table of any game."""

from importlib import import_module


def random_table(game, seed):
    package = game.replace("-", "_")
    return import_module(f"tests.engine.{package}.test_properties").random_table(seed)
