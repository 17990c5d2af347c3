import:
  text: '{file}: {n:,} rows'
  one: '{file}: 1 row'
row: '{file}, line {line}: {cells}'
work: '{file}: {cells}'
row gone: '{file}: the row is gone'
cell: '{name} {text}'
mark: mark for {name} {text}
comment: comment on {name} {text}
total: the total {text}
paper comment: comment {text}
notes: notes {text}
id: id {text}
name: name {text}
edit: '{who}: you gave {cells}'
sheet: '{who}: in {file} you gave {cells}'
unsure: '{who}: an outdated sheet has {cells}'
give: '{key} is the work of {who}'
accept: '{who}: accepted that {doubts}'
forget: '{who}: answers and marks taken away'
excuse: '{who}: excused'
drop: dropped {parts}
keep: '{parts} counted again'
undo: entry {number} taken back
undone: '[undone] {what}'
nothing: Nothing has come from {who}.
part: '{name:4} {points:8} {steps}'
answer: answer {text} from entry {entry}
key: key {key}
your mark: your mark from entry {entry}
dropped: dropped
sum: Score {points}, the sum of the parts
your total: Score {points}, your own from entry {entry}
right: right
partly right: partly right
wrong: wrong
too coarse: too coarse
no percent sign: no percent sign
blank: blank
follows through: follows through
unreadable: unreadable
for the teacher: needs your mark
not in the file: no answer yet
unseen: not yet seen
attempts last: the last attempt counts
attempts first: the first attempt counts
attempts highest: the highest attempt counts
attempts average: the mean of the attempts counts
mean: Score {points}, the mean of {n} attempts
