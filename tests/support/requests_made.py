_FROM_THE_NETWORK = """() => performance.getEntries()
  .filter((entry) => entry.transferSize > 0)
  .map((entry) => [new URL(entry.name).pathname, entry.transferSize])"""


def requests_made(page):
    """The path and bytes of each that has been answered, other than from the browser's cache."""
    return page.evaluate(_FROM_THE_NETWORK)
