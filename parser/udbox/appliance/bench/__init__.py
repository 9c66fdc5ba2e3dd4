"""`udbox bench`: each model's memory, speed and accuracy, and a check against an earlier result."""
