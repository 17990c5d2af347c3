too many mistakes: a part can have at most {n} known mistakes.
options defined: give from {least} to {most} options, none called '{none}' or '{model}'.
options offered: a draw must offer from {least} to {most} options, not {n}.
no right option: 'a choice needs exactly one right option, but this draw has 0. Use ''kind:
  select'' to allow any number.'
right options: 'a choice needs exactly one right option, but this draw has {n}: {names}. Use
  ''kind: select'' to allow any number.'
same options: two options came out the same. Rule that out under 'require'.
no number: this must give a number, but gives {value}
no table: this must give a table, but gives {value}
special answer: 'the answer came out as ''{key}''. Rule that out under ''require'', or add ''may_be:
  {key}'' to the part so that every student is offered that answer.'
count not whole: a count came out as {key}, which is not whole.
bad example: the example does not meet this condition.
too few tables: too few wrong tables to ask this as a choice. Add mistakes.
ran out: Question {slot} ({item}) ran out of variants, with {variants:,} for {papers:,} papers.
  Each is used up to {uses:,} times.
asked twice: For lack of variants, {n:,} of the papers ask one question twice.
offered twice: the option '{name}' stands twice under 'offer'.
few to offer: this offers {count} options, but the 'when' of only {n} holds in this draw.
no names: '''{name}'' must be a list of the names of options.'
bounds: give one number, or the fewest and the most, such as [1, 3].
reasons: The options of ({part})
right option: '{label} (right).'
wrong option: '{label} (wrong).'
count tolerance: a count must be exact, so it takes no tolerance. Use the measure mass
relative tolerance: a tolerance in per cent
