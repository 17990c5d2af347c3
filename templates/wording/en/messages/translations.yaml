stale: '{file} no longer has the text {text}. Copy its present text to ''from'' and check ''to'', or remove this entry.'
twice: 'the text {text} is translated twice. Keep one entry: it serves wherever the text stands.'
no list: a translation is a list, in which each entry has 'from' with the original text and 'to' with its translation.
named: this file is a translation. Name {file} instead, and choose the language '{language}'.
