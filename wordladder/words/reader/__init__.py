"""Read a word list as people really have it.

`source` gets the bytes, `decoding` makes text of them, and `formats` hands the text to
`json_lists`, `graphbase`, `hunspell` or `plain`. For plain text, `rows` strips markers and
comments, and `layout` and `table` decide where the words stand.

Inside this package a `BadWordList` holds only the cause; `naming` adds the file's name.
"""
