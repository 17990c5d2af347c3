much work: 'this item does too much work, or makes too much text, for one question: the limit is {most:,} units'
argument type: '{name}() needs {wanted} for ''{parameter}'', but got {got}'
many digits: a number here has more than {most} digits
long list: a list here has more than {most:,} entries
hint power: A power is written a ** 2.
hint brace: 'In TeX, keep a brace apart from ''{{{{'' with a space: \frac{{ {{{{ a }}}} }}{{2}}.'
hint and or: Write 'and' and 'or' as words.
hint equality: Equality is written ==.
hint times: Multiply with *.
hint leading zero: Write 0.5, not .5.
hint integer: Write a number with no leading zeros or spaces.
hint unclosed: Close each {{% if %}} and {{% for %}}; for 50%, write 0.5.
hint remainder: There is no remainder; whole(a / b) tells whether b divides a.
hint floor division: There is no //; use round(a / b).
hint range: Loop over a list, or over indices(list).
hint loop: Loop over indices(list) to count.
unknown: unknown {what} '{name}'.
one number: '{name}() takes one number.'
only in draw: '{name}() can be used only under ''draw''.'
only in text: '{name}() can be used only in a text, between {{{{ and }}}}.'
arguments: '{name}({parameters}): {reason}.'
condition: a condition must be true or false, but this is {got}
syntax: 'Jinja cannot read this: {reason}.'
too deep: this is nested too deeply.
bad number: a number here is too long or not a number.
unquoted list: put an expression that starts with '[' in single quotes.
long expression: an expression is over the limit of {most:,} characters.
braces: 'this is an expression already: leave out the ''{{{{'' and ''}}}}''.'
long decimal: write a decimal of more than 15 places as a fraction, to keep it exact.
unread rest: cannot read the expression from '{token}' on.
long chain: too many definitions rest on each other.
deep expression: an expression is nested more than {most} deep.
long literal: a number here has more than {most} digits.
not kept: '''{name}'' is not kept after the draw: only names without _ are.'
no times: write * between a number and a bracket, as in 2 * (a + b).
unsupported: Jinja's '{name}' is not part of the item language.
filter: '''|'' takes only the value just before it. Write f(a / b), not a / b | f.'
arithmetic: arithmetic needs numbers, but got {got}
spread: '''*'' and ''**'' cannot spread arguments in the item language.'
membership: '''in'' needs a list or a table, but got {got}'
comparison: cannot say which is larger of {left} and {right}
no entry: a list of {length} has no entry {index}; the first is entry 0
lookup: cannot look up {key} in {owner}
power order: Jinja reads -a**b as (-a)**b and a**b**c as (a**b)**c. Write -(a**b) or a**(b**c), or those brackets.
