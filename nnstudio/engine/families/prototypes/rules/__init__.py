"""The learning rules, on plain arrays. Each model's file opens with its formula."""
