key not full: 'in this part, its key does not earn full marks: ''{response}''.'
mistake full: 'in this part, a known mistake earns full marks: ''{response}''.'
one value: the options '{a}' and '{b}' have one value. Rule that out under 'require'.
no witnesses: the key is 'not identifiable' without witnesses. Name bounds(...) under 'let',
  and answer with its .value.
witnesses not drawn: the key is 'not identifiable', but the solution does not draw both witnesses.
raw: '''{text}'' is printed as it is. Maths needs a $ on each side with no space inside, and
  a two-form particle must follow a value.'
no font: no font has {what}.
overflow: the question overflows a page. Shorten or split it.
few variants: there are only {n} distinct variants. Draw more widely.
fewer variants: 'there are only {n} distinct variants. Draw more widely, or say ''variants:
  {n}''.'
look the same: two variants look the same, so a drawn value is not shown. Start its name with
  _.
always right: the option {option} is right whenever it is offered.
never right: the option {option} is never right.
story rate: the story {story} is told with a base rate of {rate}, which it does not suit. State the base rates under facts.
story hidden: the story {story} does not say why {cells} would be unseen. State the hidden cells under facts.
mistake never: this mistake never applies, or always gives the key or another mistake.
effort: 'effort is uneven: in the case ''{case}'', one student gets {easy} and another {hard}.
  Draw the answer first, or require a small denominator(...).'
guessable: always answering {answer} earns {credit:.0%} of this part, where chance earns {chance:.0%}.
  Give other answers more weight.
answer: '{answer}'
option: the option '{answer}'
options: the options {answer}
longest: the longest option
shortest: the shortest option
no lms form: '{lms} cannot mark this item: {why}'
advice: '{advice} [{subject}]'
advice on: ADVICE {item}
waived: 'waived [{subject}]: {reason}'
idle waiver: this waives nothing, since there is no advice on '{subject}'. Remove it.
how to waive: 'To waive advice, give the item its name in brackets and a reason, such as ''waive: {{lms: For paper only.}}''.'
