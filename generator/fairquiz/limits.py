"""The stated limits on input. docs/limits.md lists them for users."""

# Item and quiz files
YAML_BYTES = 200_000
YAML_DEPTH = 20

# Rosters and other spreadsheets
SHEET_BYTES = 80_000_000
SHEET_UNPACKED_BYTES = 100_000_000
SHEET_ROWS = 100_000
SHEET_CELLS = 5_000_000
NAME_LENGTH = 200

# A build
PAPERS = 20_000
SLOTS = 100
VARIANTS = 5_000
QUESTIONS = 200_000

# One item
PARTS = 26
OPTIONS = 12
DEFINED_OPTIONS = 40
CASES = 50
NAMES = 200
EXPRESSION_LENGTH = 1_000
EXPRESSION_DEPTH = 40
DIGITS = 40
VALUE_SIZE = 1_000
TEXT_LENGTH = 20_000
FORMULA_LENGTH = 2_000
OPEN_BRACKETS = 12
TABLE_CELLS = 10_000
WORK = 20_000
SEARCH_WORK = 400_000
ATTEMPTS = 3_000

# A typed answer
RESPONSE_LENGTH = 200

# A comment, or an answer that the teacher types
COMMENT_LENGTH = 5_000

# A lab: the largest mass, and the largest denominator
LAB_NUMBER = 1_000_000
