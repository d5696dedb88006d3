"""The site's cards: the built-in ones with the owner's additions and corrections."""
