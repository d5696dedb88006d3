"""The rules as people read them: the referee's answers, the rules page and the glossary."""
