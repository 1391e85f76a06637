"""Read a word list as people really have it.

`source` gets the bytes, `decoding` makes text of them, `rows` strips markers and comments,
`layout` and `table` decide where the words stand, and `formats` drives them all.

Inside this package a `BadWordList` holds only the cause; `naming` adds the file's name.
"""
