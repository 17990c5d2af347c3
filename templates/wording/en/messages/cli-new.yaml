# The comments in the files that 'fairquiz new' writes. Each must stay on one line.
build it: 'A quiz. Build it with:'
sample date: 9 March
date: printed as you type it
page: a4 (the default) or letter
tolerance: a number is right when it lies less than this from the key
follow through: an answer that follows from an earlier wrong one earns its points
instructions: Markdown, with maths between dollar signs
sample instructions: Work alone, and show your **reasoning**.
finding items: '''fairquiz list'' names the items and their cases, and ''fairquiz show ITEM'' shows one.'
item: an item; each part is worth 1 point
points: 3 points, shared among its parts
case: every paper gets this teaching case
numbers: numbers asked as multiple choice
topic: two items of a topic, the same for the whole class
show it: 'An item. Look at it with:'
check it: 'Prove it sound with:     '
level: 1 to 3
draw: 'What is drawn for each student. Numbers are exact: 0.1 is one tenth.'
require: A draw is thrown away unless it meets these.
even effort: so that no student gets harder arithmetic than another
let: Values that follow from the draw.
texts: Texts are Markdown, with maths between dollar signs and values between double braces.
languages: Give one text for all languages, or one for each.
name: later parts and the solution can use the answer by this name
mistakes: What a student with each misconception would get.
working: working(x) prints a calculation with this student's numbers.
