"""Every change to a party. Its lock is taken first, and then any of its drafts'."""
