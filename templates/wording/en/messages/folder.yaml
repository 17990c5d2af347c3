in the way: 'nothing was changed, because a file is in the way that this command did not write,
  or that was edited since: {names}. Move or rename it, and try again.'
outdated: 'Out of date, and left in place because you edited it: {names}.'
backed up: 'To lose nothing, the earlier version of each is kept in {folder}/: {names}.'
busy: another fairquiz is writing to this folder. Wait for it to end.
cannot write: 'cannot write to this folder{file}: {reason}. Close any of its files that are
  open, check the space and permissions, and try again.'
cannot read: 'cannot read this folder{file}: {reason}. Close any of its files that are open,
  check the space and permissions, and try again.'
