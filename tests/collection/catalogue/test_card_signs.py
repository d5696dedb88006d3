from django.templatetags.static import static


def test_a_cards_sign_is_on_its_page_and_in_the_api(client, db):
    picture = static("signs/sword.svg")
    signs = client.get("/api/v1/cards/071/").json()["signs"]
    assert signs == [{"name": "sword", "number": "+9", "pictures": [picture]}]
    page = client.get("/cards/071/").text
    assert f'<img src="{picture}" alt="" draggable="false"><b>+9</b>' in page
