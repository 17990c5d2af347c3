points: points
level: the level
a level: a level
minutes: minutes
variants: variants
weight: a weight
tolerance: the tolerance
count: a count
