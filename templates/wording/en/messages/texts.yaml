deep list: lists are nested more than {most} deep
large table: a table is over the limit of about {most:,} cells
long row: a row of a table has more cells than its header
deep formula: a formula is nested more than {most} levels deep
long formula: a formula is over the limit of {most:,} characters
bare sign: the formula ${tex}$ holds {sign}. In TeX, write \{sign}
definition: a formula cannot define TeX commands
open brackets: a formula has over {most} brackets open at once. Close them, or use \left and \right
bad tex: the formula ${tex}$ is not valid TeX. {reason}
operator name: the formula ${tex}$ has < or & in an operator's name
unprintable formula: the formula ${tex}$ needs MathML's <{tag}>, which cannot be printed. Use fractions, roots, scripts, accents, brackets, cases and aligned
one line: only one line of text fits here, not a table, steps or paragraphs
joined digit: in a formula, a value would join the digit before it. Put \times between
block in formula: a table, steps or a phrase cannot stand inside a formula
no language: this text is not given in '{language}'. Add it, or choose another language.
long text: a text is over the limit of {most:,} characters.
grown text: this text grows past {most:,} characters
loop name: '''{name}'' already has a meaning. Loop with another name.'
other tag: a text can use {{{{ value }}}}, {{% if %}} and {{% for name in list %}}, and no other tag. Define names under 'let'.
loop list: a loop needs a list, but got {got}
