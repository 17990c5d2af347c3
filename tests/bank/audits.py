"""The items of the topic decisions that are about auditing: oracles and layouts."""
