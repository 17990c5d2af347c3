no number: not a fraction, a decimal or a percentage
brackets: more than {n} brackets
digits: a number of too many digits
over zero: a fraction over zero
power: a power that cannot be worked out
decimal marks: more than one decimal mark
two bars: a date, or a fraction with two bars
too long: longer than {n} characters
several answers: more than one answer, or words that are not understood
date or range: a date or a range, or arithmetic that looks like one
not equal: values that are not equal
other letters: not among the letters {letters}
several letters: more than one letter, where one is asked for
range of letters: a range or an order, where letters are asked for
not each once: not each of the letters {letters} once
no table: not four numbers from 0 up, for TP, FP, FN and TN
all answered: every part has been answered
