"""The contracts that every family keeps, and the loop that trains any of them."""
