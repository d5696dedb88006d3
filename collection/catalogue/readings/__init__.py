"""Reading the cards in a photo, for a page or the API."""
