"""A party's pages."""
