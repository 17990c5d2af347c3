bad count:
  command: --{option} must be from {least} to {most:,}, not {count:,}.
  page: Type a number from {least} to {most:,}.
bad seed: the seed must be printable text. Leave it out for a secret one.
count and roster:
  command: give --students or --roster, not both. --spare adds unnamed papers.
  page: Give a roster or a number of papers, not both.
fresh given:
  command: --fresh was given
  page: you agreed to it
nothing built: nothing has been built there
file missing: '{file} is missing'
nothing to reprint: 'there is no paper to reprint or reissue in {folder}: {reason}. Use the quiz file
  and the folder of the build that issued it.'
has answers:
  text: 'nothing was changed, because this edition has answers and its papers cannot be kept: {reason}.'
  command: Undo that change, build into another folder with --out, or add --fresh to set the papers,
    answers and marks aside.
  page: Undo that change, or give the quiz another file name.
new edition: A new edition starts, with new numbers and codes, because {reason}.
files moved: The folder's earlier files are now in {folder}.
bad questions:
  command: --questions must be from 1 to {most}.
  page: The number of questions must be from 1 to {most}.
nothing marked: nothing has been marked in this folder.
own folder:
  text: a follow-up quiz needs a folder of its own.
  command: Give another --out.
follow-up has answers:
  text: no follow-up was made, because the quiz in this folder has answers.
  command: Give another folder with --out, or rename this one.
  page: Rename this folder, and try again.
follow-up asked for: a new follow-up was asked for
follow-up differs: the follow-up has other questions
variant: '{item} (case {case}, seed {seed})'
