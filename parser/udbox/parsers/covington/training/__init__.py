"""Training the Covington parser."""
