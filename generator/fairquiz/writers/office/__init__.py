"""Papers to edit, in Word and LaTeX. Pandoc writes both."""
