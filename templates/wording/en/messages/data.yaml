row count: "a table needs a row of column names, and then 1 to {most:,} rows."
many columns: "a table can have at most {most} columns."
column twice: "two columns are called '{name}'."
long row: "this row has more cells than there are column names."
