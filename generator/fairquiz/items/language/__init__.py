"""The language in which items draw, compute and write."""
