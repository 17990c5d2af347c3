several fit: '''{who}'' could be any of these: {names}. Give the code.'
unclear ids:
  text: 'these names now stand beside other ids: {changes}. Nothing was changed.'
  command: 'If the ids were wrong, give --match name: each paper stays with its name. If the names were
    wrong, or these are other students, give --match id. --same OLD=NEW settles one student.'
  page: Should each paper stay with its name, or with its id?
unclear names:
  text: 'these may be corrected names, or other students: {changes}. Nothing was changed.'
  command: If they are the same students, give --match name. If not, give --match id. --same OLD=NEW
    settles one student.
  page: If they are the same students, go by name.
another class:
  text: most of this roster differs from the class whose answers are in this folder. Nothing was changed.
  command: For another class, build into another folder with --out, or give --fresh. For the same class,
    give --match id or --match name.
  page: For another class, cancel and give the quiz another file name. For the same class, say what
    tells who is who.
namesake left:
  text: 'the roster has no ids, and fewer students of this name than before: {papers}.'
  command: Say who has left with --same CODE=, or keep the name on the roster.
  page: Keep the name on the roster as often as before.
by id: Go by id
by name: Go by name
paper: (paper {code})
