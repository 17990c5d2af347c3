many markers: '''each'' can have at most {most} names.'
values: 'give a name from 1 to {most} words or numbers, such as ''each: {{g: [0, 1]}}''.'
case: a case cannot be repeated, so its name cannot hold {marker}.
not repeated: nothing repeats this {marker}. Put it in an entry of a list, or under a name that holds {marker}.
too long: with this written out, the item has over {most:,} characters.
