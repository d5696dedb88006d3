"""The seat chooser, by touch."""


def seat_players(page, *players):
    """Each is `me`, `here`, `invite`, a bot's level or a person's name."""
    page.locator(".chair:visible").first.wait_for()
    while page.locator(".chair:visible").count():
        page.locator(".chair:visible [data-leave]").first.click()
    for player in players:
        faces = f'[data-kind="{player}"], [value="{player}"], button:has(b:text-is("{player}"))'
        page.locator(".bench").locator(faces).first.click()
