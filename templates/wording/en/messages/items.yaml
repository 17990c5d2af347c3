point places: points can have at most two decimal places.
number of parts: there must be from 1 to {most} parts, but there are {n}.
number of cases: there must be from 1 to {most} cases, but there are {n}.
no weight: some case needs a weight above 0.
bad id: an id is up to 60 lower-case letters, digits and hyphens, such as my-item.
not drawn: the case '{case}' does not draw '{name}', which another case does. Draw it here too, or call it '_{name}' if it only helps to draw other values.
bad name: '''{name}'' cannot be a name. Use letters, digits and _, such as rate_0.'
taken name: '''{name}'' already has a meaning. Choose another name.'
many names: an item can define at most {most} names.
circle: 'these names are defined by each other: {names}.'
cannot keep: '{value} cannot be kept as a drawn value. Draw its numbers, and make it from them under ''let'''
no draw: no draw of '{item}' (case '{case}') worked in {n:,} tries; {reason}.
unfilled tables: 'its tables cannot be filled: try a larger total or smaller step'
failed requirement: this requirement failed most often. Loosen it or the draws
coinciding mistake: 'this mistake gave the value of the key or of another mistake. Give it a ''when'', or give the case ''coincide: true'''
missed aim: none of its mistakes was '{aim}'
no reason: 'a waiver needs a reason in words, such as ''waive: {{lms: For paper only.}}''.'
not in case: the case '{case}' does not define '{name}'. Define it there too, or for the whole item
group of phrases: a case cannot replace '{name}', which is a group of phrases. Choose another name.
right options: too few or too many of the offered options were right. Widen the bounds, or add options
no story: no story suited these facts. Draw other values, or add a story
