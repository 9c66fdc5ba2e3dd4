"""Training DINN."""
