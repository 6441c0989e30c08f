"""Each feature has a folder, with its steps, queries, screens and handlers.

Its `feature.py` says where it meets the core, which imports none of them.
"""
