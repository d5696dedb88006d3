"""Draws every card and face on one sheet: `python -m scripts.art_sheet sheet.png`."""

import argparse
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw

from collection.art import draw_card, draw_face
from collection.art.casting import table
from collection.cards.setfile import built_in_cards

CAPTION = 14
GAP = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="the image to write, such as sheet.png")
    parser.add_argument("--width", type=int, default=160, help="of one picture, in pixels")
    parser.add_argument("--columns", type=int, default=12)
    options = parser.parse_args()
    pictures = {f"{card.number} {card.name}": draw_card(card) for card in built_in_cards().values()}
    pictures |= {name: draw_face(name) for name in table("recipes")["faces"]}
    sheet(pictures, options.width, options.columns).save(options.file)


def sheet(pictures: dict[str, bytes], width: int, columns: int) -> Image.Image:
    height = width * 3 // 4
    across, down = width + GAP, height + CAPTION + GAP
    page = Image.new("RGB", (across * columns, down * ceil(len(pictures) / columns)), "white")
    for index, (caption, webp) in enumerate(pictures.items()):
        picture = Image.open(BytesIO(webp)).convert("RGBA")
        picture.thumbnail((width, height), Image.Resampling.LANCZOS)
        cell = Image.new("RGB", (width, height + CAPTION), "white")
        cell.paste(picture, mask=picture)
        ImageDraw.Draw(cell).text((0, height), caption, "black")
        page.paste(cell, (index % columns * across, index // columns * down))
    return page


if __name__ == "__main__":
    main()
