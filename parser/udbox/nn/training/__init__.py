"""What only training needs of a network."""
