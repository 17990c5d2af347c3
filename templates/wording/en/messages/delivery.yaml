feedback.csv: the final scores and their PDFs, for a mail merge
feedback.zip: the PDFs, to upload to the assignment that the scans or hand-ins came from
not in the zip: >-
  Hand back the feedback of {who} yourself. It is not in feedback.zip, because the paper was not
  the one paper in that student's own upload.
