"""What is written from marks."""
