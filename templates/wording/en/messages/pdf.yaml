cannot print: 'cannot print this: {why}'
unprintable name: 'No font has {characters} for {paper}. It is printed as ''?'': write it in by hand.'
too tall: a table or a formula is taller than a page
no font: no font has {characters}. Remove or replace it
wide formula: the formula ${tex}$ is too wide for the page
wide table: a table is too wide for the page. Give it fewer columns
damaged layouts: this file is damaged, or a newer fairquiz wrote it. Restore it, or delete it and build again.
overflow:
  text: '{n} papers need more than one sheet, even in the compact layout.'
  one: 1 paper needs more than one sheet, even in the compact layout.
no logo: there is no such file. The quiz names it as its logo.
bad logo: a logo must be a PNG or JPEG picture, and this cannot be read as one.
large logo: the logo is over the limit of {bytes:,} bytes or {pixels:,} pixels.
