long title: the title is over the limit of {most:,} characters.
long date: the date is over the limit of {most:,} characters.
long instructions: the instructions is over the limit of {most:,} characters.
many questions: the quiz is over the limit of {most} questions.
no questions:
  text: the quiz has no questions.
  command: '''fairquiz list'' shows the items.'
item or topic: a question needs either 'item' or 'topic'.
level with item: '''level'' chooses among the items of a topic, so it cannot go with ''item''.'
keys with topic: '''case'', ''exclude'', ''parameters'' and ''aim'' belong to one item, not a topic.'
long course: the course is over the limit of {most:,} characters.
long cover: the cover is over the limit of {most:,} characters.
long section: the section's heading is over the limit of {most:,} characters.
no question after: a question must follow each section heading and each page break.
