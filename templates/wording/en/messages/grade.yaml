write as: write it as {form}, not as '{got}'.
