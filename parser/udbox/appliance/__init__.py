"""A run over a task folder: the plan, each set's attempts, the report, and the benchmark."""
