line: '{file}, line {n}'
did you mean: unknown {what} '{name}'. Did you mean '{nearest}'?
none to choose: unknown {what} '{name}'. There is none to choose from here.
choose from: 'unknown {what} ''{name}''. Choose from: {names}'
and more: and {n:,} more
