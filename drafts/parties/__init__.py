"""A draft night for a whole room, and its big screen."""
