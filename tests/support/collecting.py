"""Setting up a browser's visitor without drawing the pages on the way."""


def post(page, path, **form):
    """Sends a form as the page's visitor, and gives the address that it leads to."""
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    answer = page.request.post(path, form=form, headers={"X-CSRFToken": token}, max_redirects=0)
    assert answer.status == 302, answer.text()
    return answer.headers["location"]


def log_pack(page, cards):
    return post(page, "/collection/packs/new/", cards=cards)


def held(page):
    return page.request.get("/api/v1/collection/").json()["cards"]


def lose_the_answer(route):
    """For `page.route`: the site gets the request, and the page hears nothing."""
    route.fetch(max_redirects=0)
    route.abort()
