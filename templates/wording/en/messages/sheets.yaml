too many rows: the file has over {limit:,} rows. Split it.
too many cells: the file has over {limit:,} cells. Split it, or delete columns.
no sheet: the encoding of this file is uncertain, or it is not a CSV file or a workbook. Save
  it from a spreadsheet as 'CSV UTF-8' or .xlsx, or from an editor as UTF-8.
unclosed quote: a cell is far too long, or starts with a quote (") and does not end with one.
  Put the whole cell in quotes, and double each quote inside it ("").
two sheets: the sheets '{first}' and '{second}' both hold data. Hide every sheet but the one
  to read, or save that one as 'CSV UTF-8'.
no workbook: this is not a workbook, or it is damaged or has a password. Save it from a spreadsheet
  as 'CSV UTF-8' or .xlsx, with no password.
unpacks too large: the workbook unpacks to over {limit:,} bytes. Save the sheet to read as
  'CSV UTF-8'.
too wide: a sheet spans {rows:,} rows and {columns:,} columns, over the limit of {limit:,}
  cells. Look for a stray cell with Ctrl+End, or copy the table to a new workbook.
