too deep: the nesting is over the limit of {limit} levels.
expected text: expected text here. Put it in single quotes if it starts with '{{' or '['.
expected mapping: 'expected lines of the form ''key: value'' here.'
key twice: the key '{name}' is given twice. Keep one.
key missing: the key '{name}' is missing or empty. Add it.
no number: '{what} must be a number from {low} to {high}, not ''{typed}''.'
not whole: '{what} must be a whole number, not ''{typed}''.'
invalid: this is not valid YAML ({problem}). {cause}
layout: 'Check the indentation. Text that holds '': '' or starts with ''{{{{'', ''['', ''*''
  or a quote must be put in single quotes, or on the lines after ''|''.'
backslash: 'Inside double quotes a backslash is special: use single quotes.'
tabs: 'YAML cannot be indented with tabs: use spaces.'
unclosed quote: A quote opens here and is never closed. Close it, or put the text on the lines
  after '|'.
unclosed bracket: A '[' or '{{' opens here, and a comma or its closing bracket is missing.
  If it is text, put it in single quotes.
no text: this is not a text file of YAML.
empty: the file is empty.
second document: a second YAML document starts here. Remove the '---' above it.
alias: aliases (*name) are not allowed. Write the value out.
braces: text that starts with '{{{{' must be put in single quotes.
comma in braces: inside {{ }}, a comma ends a value, so '{text}' is left over. Put a value
  that holds a comma in single quotes.
tex in double quotes: inside double quotes a backslash is special, and spoils TeX such as
  \frac or \neq. Use single quotes.
control character: this text holds a control or private-use character. Remove it.
comment: 'YAML takes '' #'' for the start of a comment, and would cut this text there. Put
  the text in single quotes, or a space after the # of a comment.'
