drawing papers: Drawing papers
drawing pools: Drawing pools
writing: Writing
saving: Saving files
feedback: Writing feedback
