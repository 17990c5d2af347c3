topic used up: the topic '{topic}' has only {n} items, and the quiz already uses them all.
  Lower the count, or name items by id.
level used up: the topic '{topic}' has only {n} items of that level, and the quiz already
  uses them all. Lower the count, or name items by id.
id twice: '{file} has the id ''{id}'' too. Change one.'
two items: '''{who}'' is given two items for one question. Keep one.'
no case left: this excludes every case of the item. Leave one in.
mistake never shown: no variant of {item} shows this mistake. Choose another item.
unsuitable parameters: these parameters do not suit the case '{case}' of {item}. Change them,
  or choose another 'case'. In {error}
