"""Every change to a draft, for pages, the API and bots alike."""
