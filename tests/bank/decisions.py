"""The items of the topic decisions that are about choosing a rule: oracles and layouts."""
