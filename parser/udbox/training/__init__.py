"""Making a bundle: a recipe, which the trainer follows and the assembler writes."""
