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
html: 'a text cannot hold HTML, such as {typed}. Use Markdown, or put it between backticks to show it as code'
struck out: a text cannot be struck out, as in {typed}. Write \~ for a tilde
reference: a text cannot hold footnotes or references, such as {typed}. Write the note or the address in its place
bad image: write an image as ![what it shows](file.png), with no space in the file's name, not as {typed}
bad link: write a link as [words](address), not as {typed}
open fence: this block of code is not closed. End it with a line of {fence}
no alt: the image {name} has no description. Write ![what it shows]({name})
image in line: an image cannot stand in a table, a heading or another image's description
image outside item: only an item's own texts can show an image
drawn image: an image's file name cannot hold a value. Choose between images with {{% if %}}
outside plot: the value {value} lies outside the plot's range. Widen the range, or leave it out
crowded bars: the bars and their names do not fit side by side. Use fewer, or shorter names
plot numbers: a plot needs a list of numbers, or such a list for each series
plot range: a plot's range is a list of two numbers, the lower first, such as [0, 1]
many series: a plot can have at most {most} series
plot lengths: each series of a plot needs as many x as y, and at least one
series names: a plot needs one entry in 'names' for each series
