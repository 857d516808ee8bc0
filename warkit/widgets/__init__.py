"""Thin Jupyter widgets over the replays that `warkit.teaching` makes."""
