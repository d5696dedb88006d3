"""The rules as people read them: the rules page and the glossary."""
