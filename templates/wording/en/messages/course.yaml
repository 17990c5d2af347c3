other form: "'{name}' must have the form that it has in the bank: one text, or texts by name."
