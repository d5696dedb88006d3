"""Trades between binders: offers, their answers, and what is worth offering."""
