"""The publisher's own pages, which the site links to and never copies or fetches."""

HOME_URL = "https://cubecreatures.com/"
CARDS_URL = f"{HOME_URL}pages/cards"
RULES_URL = f"{HOME_URL}pages/how-to-play-standard-game-text-rules"
GRANDMA_RULES_URL = f"{HOME_URL}pages/how-to-play-grandmas-rules-text-rules"
# We know of no address of their own for these two, so they lead to the home page.
VIDEOS_URL = HOME_URL
DRAFT_GUIDE_URL = HOME_URL
