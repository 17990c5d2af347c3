error: 'Error: {error}'
progress: '{stage}: {done:,} of {total:,}'
more: … and {n:,} more, in {place}
summary: '{title}: {counts}, in {folder}'
private: Private
notes: Notes

# build
questions:
  text: '{n:,} questions (about {minutes} minutes)'
  one: 1 question (about {minutes} minutes)
papers: {text: '{n:,} papers', one: 1 paper}
pools: {text: 'pools of {n:,} variants', one: pools of 1 variant}
for students: For students
to import: To import {file}

# grade
marked: {text: '{n:,} papers marked', one: 1 paper marked}
count provisional: '{n:,} provisional'
count missing: '{n:,} missing'
count excused: '{n:,} excused'
not marked: Not marked
the report: the report
provisional: Provisional, for you to settle
missing: Missing
changed: Changed
added: Added to the log
misconceptions: Commonest misconceptions
shown by: {text: '{some:,} of {n:,} students', one: '{some:,} of 1 student'}

# list
topic: Topic {topic}
item: '{title} (level {level}, {minutes} minutes)'
ready quizzes: Ready quizzes
quiz: '{title} ({questions} questions, {minutes} minutes)'

# check
checking: Checking items
column item: item
column cases: cases
column draws: draws
column languages: languages
column variants: variants
column guessing: guessing gains
failed: FAILED {item}
passed: {text: '{passed} of {n:,} items passed.', one: '{passed} of 1 item passed.'}

# show, new and serve
wrote preview: Wrote {file} (seed {seed}).
wrote quiz: 'Wrote {file}. Edit it, then run: fairquiz build "{file}" --students 30'
wrote item: 'Wrote {file}. Edit it, then run: fairquiz check "{file}"'
serving: "Open {address}\nCtrl-C stops the server."
