true or false: true or false
a whole number: a whole number
a number: a number
a calculation: a calculation
undefined or not identifiable: undefined or not identifiable
a text: text
a list: a list
a table: a table
a rate: a rate
a cell: a cell
a criterion: a criterion
a score model: a score model
a score distribution: a score distribution
an observation: an observation
nothing: nothing
bounds: bounds
something else: something else
either: '{a} or {b}'
an approximate number: an approximate number
rows: rows of data
