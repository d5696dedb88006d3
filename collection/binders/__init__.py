"""Binders, their ledger, packs, and importing lists."""
