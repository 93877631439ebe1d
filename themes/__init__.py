"""Colour themes and card faces, as data."""
