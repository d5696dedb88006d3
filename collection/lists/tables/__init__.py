"""Lists in columns, with a header or without."""
