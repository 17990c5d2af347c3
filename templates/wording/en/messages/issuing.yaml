not current: paper {code} is not a current paper, so it cannot be reissued.
added: 'Added: {papers}.'
from the record: The quiz file was not found as it was built, so this paper lacks any instructions, cover, logo and section headings of yours.
not in key: The new paper can be marked now. The class's worksheets, key and solutions get it at the next build.
renamed: 'Now under another name or id: {papers}.'
reissued: 'Reissued with new numbers; the old paper can still be marked: {papers}.'
withdrawn: 'No longer in the class, and kept in the key for marking: {papers}.'
versions with instead:
  command: --versions cannot go with a quiz that has questions under 'instead'.
  page: versions cannot go with a quiz that has questions under 'instead'.
not in the class: 'Named under ''for'', but not in the class: {names}.'
papers and variants: '{papers:,} papers and {variants:,} variants of {slots} questions'
papers: '{papers:,} papers of {slots} questions'
variants: '{variants:,} variants of {slots} questions'
too large:
  text: '{asked} are over the limit of {papers:,} papers or {questions:,} questions in all.'
  command: Split the class, or lower --variants.
  page: Split the class, or ask for fewer variants.
kept:
  text: The papers issued before ({n:,}) keep their numbers and codes.
  command: For another class, build into another folder with --out, or start a new edition
    with --fresh.
  page: For another class, give the quiz another file name.
other questions:
  text: 'These papers keep other questions than ''instead'' now gives their students: {papers}.'
  command: They change when you --reissue them.
nothing to avoid: 'this is no build to avoid: it has no {file}. Check the path.'
given away: In question {questions} the variants ran out, so a drill and graded work share some numbers with a build beside this one. Choose another item there.
repeats: Some numbers of the avoided builds come again, in question {questions}.
large print:
  text: 'In large print: {papers}.'
  command: --normal-print WHO goes back.
both print sizes: paper {code} cannot be in both large and normal print.
