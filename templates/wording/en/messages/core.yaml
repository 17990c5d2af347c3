no arithmetic: 'a value that is not identifiable cannot be computed with: take bounds instead'
no truth: a result that is {value} is neither true nor false
UNDEFINED: undefined
NOT_IDENTIFIABLE: not identifiable
no number: '''{text}'' is not a number such as 3, 0.25 or 1/8'
not exact: expected an exact number (an int, a Fraction or text such as '1/8'), not {value}
negative: '{name} cannot be negative, but is {value}'
no probability: '{name} must lie between 0 and 1, but is {value}'
large power: this power is too large
zero ppv: 'the identity needs a positive PPV: at 0 it does not determine the FPR'
contradictory rates: 'no table has these rates: this base rate, PPV and TPR contradict each
  other'
fpr over one: 'no table has these rates: its FPR would be {fpr}'
no one answer: this quantity is undefined in some fitting populations and {value} in all the
  rest, so a question about it has no one right answer
hidden but observed: 'no population fits: q is 0 for {cell}, yet a mass of {mass} was observed'
over the total: 'no population fits: the cells add up to at least {sum}, but the total is
  {total}'
other total: 'no population fits: the cells add up to {sum}, but the total is {total}'
no proven key: some of the four rates are not identified, yet no two populations were found
  that disagree on the equalized-odds difference, so a question about it has no proven key
bins: a score distribution needs one bin or more, each with its own score
no positives: no threshold gives a TPR where there are no actual positives
pi: pi must lie strictly between 0 and 1, but is {value}
four values: q needs four values, for TP, FP, FN and TN, but has {n}
cannot reweight: q is 0 for {cell}, so weighting cannot recover that cell; bounds() tells
  which rates are still identified
not representative: 'no population fits: a representative sample of a total of {total} cannot
  have mass {mass}'
unknown rate: unknown rate {rate}; the rates are {rates}
approximate: an exact number is needed here, and {value} is not one. Round it first, as in round(x, 3)
argument: '{name}() takes a number from {low} to {high}'
whole argument: '{name}() takes whole numbers from {low} to {high}'
negative root: a negative number has no square root
logarithm: log() takes a number above 0, and a base above 0 other than 1
quantile: normal_quantile() takes a probability strictly between 0 and 1
trials: a binomial probability needs 0 ≤ k ≤ n ≤ {most}
exponent: an exponent must be a whole number. For a root, use sqrt()
subgroups: each subgroup needs one size and one number of hits, which cannot exceed that size
