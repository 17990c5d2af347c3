feedback: Feedback
provisional: This mark is provisional. Your teacher has still to settle part of it.
look again: 'Look again ({parts}):'
you wrote: 'Your answer:'
comment: 'From your teacher:'
dropped: not counted
by the teacher: marked by your teacher
right: right
partly right: partly right
wrong: wrong
too coarse: too coarse
no percent sign: no percent sign
blank: No answer
follows through: follows from your earlier answer
unreadable: could not be read
for the teacher: not marked yet
not in the file: Not marked yet
too coarse note: This is the right value, rounded too far. Give a fraction, or more decimal places.
no percent sign note: This is the right percentage, without its sign. Write the % sign, or give a fraction or a decimal.
follows through note: This step is sound. The fault lies in the earlier answer that it builds on.
unseen: Not marked yet
part: Part
answer column: Your answer
key column: Right answer
mark column: Mark
