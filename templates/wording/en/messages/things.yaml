# What may be unknown, as in "unknown item 'x'".
aim: aim
answer: answer
attribute: attribute
format: format
function: function
item: item
key: key
kind: kind
language: language
layout: layout
measure: measure
misconception: misconception
name: name
page size: page size
part: part
question or part: question or part
quiz: quiz
story: story
student or paper: student or paper
test: test
topic: topic
topic, item or quiz: topic, item or quiz
value: value
way to ask numbers: way to ask numbers
argument: argument of {name}()
case: case of {item}
parameter: parameter of {item}
advice: advice
column: column
option: option
cell: cell
phrase: phrase
