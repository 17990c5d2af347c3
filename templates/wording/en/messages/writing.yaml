failed: 'cannot write this: {reason} ''fairquiz check'' names the item.'
mark again:
  command: If a key or any points changed, mark again with 'fairquiz grade'.
  page: If a key or any points changed, mark again.
responses unreadable: '{file} was left as it is, and lacks any new paper: {error}'
responses without codes: '{file} is no CSV file with a ''code'' column, so add these rows
  yourself: {papers}.'
responses edited: '{file} has been edited, so add these rows yourself: {papers}.'
