"""From files of answers to marks, and from marks to what teachers and students read."""
