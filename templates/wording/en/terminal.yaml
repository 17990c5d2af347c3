# What a student types for each command of the terminal drill. Those of every language are read.
hint: '?, hint'
give up: '!, show'
skip: skip
progress: p, progress
quit: q, quit, exit
another: a, another, again
