"""Read a word list as people really have it.

`source`, then `decoding` or `workbook`, give text, which `formats` hands to a reader. `plain` text
is cut into `rows`, loses its `headings`, and by its `layout` is a `table` or a `typed` list.
Inside this package a `BadWordList` holds only the cause; `naming` adds the file's name.
"""
