bare table: a table cannot be printed as it is. Write {{{{ confusion(...) }}}} to draw it.
unprintable: '{value} cannot be printed as it is.'
no phrases: there are no phrases about this rate
one_of: one_of() has nothing to choose from
sample: sample() cannot take {count} entries from a list of {length}
picks: picks() needs some entries, and a count up to {most:,}
between: between() needs low <= high, a positive step, and at most {most:,} values
denominators: fraction() needs denominators from 2 to {most:,}
no denominator: fraction() needs one denominator or more
total: a table's total must be a multiple of its step, up to {most:,}
no table: no table has {value} as its {rate}
numbers only: this list must hold numbers only, but holds {got}
empty list: this list is empty
round: round() takes from 0 to 12 places
weights: weighted_sum() needs as many weights as values
sizes: calibrated_scores() needs one size for each score
distribution: distribution() needs three lists of one length
told: told() needs q, and a sum that holds one hidden cell or all of them
label: a group is one digit, and a source is 'observed' or 'population'
no counterpart: this rate has no such counterpart
