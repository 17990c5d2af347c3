damaged practice: 'This file is damaged ({error}). Delete it, and mark the practice records again.'
none: It holds no hand-in and no scanned page. Hand-ins are .json files, and scans are PDF, JPEG, PNG, HEIC or TIFF files.
none read: 'Nothing in it can be used: {why}.'
not taken: 'Not taken: {why}.'
foreign practice: '{file} is the practice record of another build''s drill'
other files:
  text: 'These {n} files are neither hand-ins nor scans, and were not read: {files}'
  one: 'This file is neither a hand-in nor a scan, and was not read: {files}'
scans: 'Nothing was taken from the PDFs and pictures among the hand-ins ({files}). {why}'
practice taken:
  text: Took {n} practice records. They earn no marks.
  one: Took 1 practice record. It earns no marks.
practice: what students say they practised
explanations: the typed explanations in full, to read
