Canvas needs: Canvas (it needs ids in the roster)
Moodle needs: Moodle (it needs ids or emails in the roster)
Blackboard needs: Blackboard (it needs usernames in the roster)
Brightspace needs: Brightspace (it needs ids or usernames in the roster)
no ids: 'No gradebook file was written: no marked paper has a student''s id.'
none final: 'No gradebook file was written: no score is final yet.'
by hand: 'Enter by hand in {names}, for want of an id to match: {students}.'
unwritten: No gradebook file for {names}.
unclear maximum: cannot tell what maximum '{stated}' is in the gradebook's heading. Write it with no
  thousands separator and at most two decimal places.
percent: '{title} (% for a new item)'
left out: 'Students left out of the gradebook files: {counts}.'
provisional: '{n:,} with no final score'
missing: '{n:,} with nothing handed in'
excused: Excused students ({n:,}) have EX in the file for Canvas, and are left out of the others.
scaled: The gradebook files are out of {most}, so scores out of another maximum were scaled ({n:,} of
  them).
Canvas heading: Canvas would misread the column's title, so its file says '{heading}'.
