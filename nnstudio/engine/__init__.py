"""The networks, their learning rules and the loop that trains them."""
