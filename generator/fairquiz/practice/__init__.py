"""A student's own practice: what to ask next, and what is remembered of the answers."""
