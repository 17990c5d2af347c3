missing: 'this is no built quiz: it has no {file}. Give the folder of a build.'
newer: a newer fairquiz wrote this record (format version {version}). Upgrade fairquiz.
damaged:
  text: '{file} is not a fairquiz record, or it is damaged ({how}). Restore it, or build into
    another folder.'
  command: Or use --fresh to set it aside and start a new edition.
no slot: a question belongs to no slot
same code: two papers have one code
short pool: a pool lacks a question
short paper: paper {code} lacks a question
at question: at question {id}
seed: the seed changed
versions: the number of versions changed
questions: the list of questions changed
in question: in question {n}, {why}
not offered: in question {n}, the key is not among the printed options
no longer works: question {n} no longer works with the issued numbers ({why})
case gone: the case '{case}' is no longer allowed
item gone: '{item} is no longer allowed'
other values: the item draws other values
parts: the number of parts changed
pins: the pinned numbers changed
options: the options of part {part} changed
kind: part {part} takes another kind of answer
numbers: the numbers that students read changed
parts moved: the parts changed places
key changed: The key of part {part} changed in {n:,} of {of:,} variants.
newer wording:
  text: 'The bank has a newer wording of {items}. This folder keeps the one that its papers were built with.'
  command: Build into another --out, or with --fresh, for the new one.
language:
  text: The same papers are now '{new}', not '{old}'.
  command: --lang {old} goes back.
page:
  text: The same papers are now '{new}', not '{old}'.
  command: --page {old} goes back.
