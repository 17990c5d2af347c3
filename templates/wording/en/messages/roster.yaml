heading twice: two columns are headed '{heading}'. Put all students in one column, or rename
  the column that is not to be read.
no header: cannot tell the id and the name in {row}. Put a header such as 'id,name', 'name'
  or 'last name,first name' above the students.
id column: column {n}, headed '{heading}', may hold the students' ids. If so, head it 'id'.
  If not, delete the column.
long id: the id '{text}…' is over the limit of {limit} characters. Shorten it.
ruined id: a spreadsheet has turned this id into '{text}'. Export the roster again and do
  not save it in Excel, or retype it in a cell formatted as Text.
name column: column {n}, headed '{heading}', may hold the students' names. If so, head it
  'name'. If not, delete the column.
long name: the name '{text}…' is over the limit of {limit} characters. Shorten it.
ruined name: a spreadsheet has turned this name into '{text}'. Export the roster again and
  do not save it in Excel, or retype it in a cell formatted as Text.
only staff: every role in the roster is one of staff. To give them papers, delete that column.
no students: the roster has no students. List one student a row.
staff: 'These are staff by their role, and get no paper: {people}.'
unknown roles: 'These get a paper, though their role may not be a student''s: {people}. Delete
  the row of anyone who needs none.'
id twice: the id '{id}' is also on line {line}. Delete one of the two rows, or correct its
  id.
too many: the roster is over the limit of {limit:,} students. Split it.
roles without header: '{row} seems to be a student, in a list with roles and no header. Put
  a header such as ''name,role'' above the students.'
above header: '{row} is above the header on line {line}. If it is a student, move it below
  the header. If not, delete it.'
extra cells: '{row} has more cells than the header on line {line}. Put quotes around a cell
  that holds ''{delimiter}'', or head every column.'
title or student: cannot tell whether {row} is a title or a student. If it is a title, delete
  it. If it is a student, put a header such as 'name' above it.
first line: The roster has no header, so its first line, {row}, was read as a student. If
  it is a title, delete it and build again.
doubtful row: cannot tell whether {row} is a student. If not, delete the row. If so, give
  it an id and a name, in columns headed 'id' and 'name'.
unknown language: 'There are no papers in these languages, so those students get the quiz''s: {names}.'
