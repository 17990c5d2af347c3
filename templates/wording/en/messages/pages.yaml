really new edition: |-
  “{title}” in {folder} cannot keep its papers: {reason}.

  OK starts a new edition, with new numbers and codes. The old papers and marks move to {folder}/editions.

  To make a separate quiz, cancel, and change the file name under “More settings and formats”.
really withdraw: |-
  This takes papers out of the class ({n}): {papers}.

  They can still be marked, but are no longer printed or listed as missing.

  To add a late student, cancel, and upload the whole roster with that student in it.
really follow up again: |-
  There is a follow-up quiz in {folder} already. If the marks or these settings now call for other questions, a new edition takes the place of its papers.

  To get its files as they are, cancel, and open it from “Earlier builds”.
bad name: Use letters, digits, spaces and hyphens, up to 60.
bad folder: Name a folder inside the working folder, such as output/week1. Use letters, digits, spaces and hyphens.
bad pair: Write each line as “old = new”.
fresh asked: you asked for a new edition
recovered: This quiz comes from the build's record. “Build” or “Save” puts its file into the working folder.
recovered from slots: The quiz file is not in the working folder, and the build's record does not keep it. The questions and points are recovered, but not a choice of cases, fixed numbers or the formatting of the instructions.
file recovered: '{name} was put into the working folder, from the record.'
logo not recovered: The logo {name} is not in the working folder, and is left out.
course not recovered: This quiz was built with a {name}. Copy it into the working folder to keep its words.
name taken: '{name} exists, or has changed since you opened it. Choose another name, or open that file.'
outside: '{name} lies outside the working folder. Move it there.'
whole number: Type a whole number.
no format: Choose a format.
choose a file: Choose a file.
no answer: Type the answer, or give a mark of 0.
no feedback: There is no marked paper to give feedback on.
really reissue: 'Give {paper} a paper with new numbers and a new code? The old one can still be marked.'
starting: Starting
too deep: the nesting is over the limit of {most} levels.
too long: the quiz is over the limit of {most:,} bytes.
disk fault: 'cannot read or write in the working folder: {reason}.'
job failed: 'fairquiz met a fault of its own: {error}'
