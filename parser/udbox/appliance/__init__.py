"""A run over a task folder: routes, candidates, and the supervisor."""
