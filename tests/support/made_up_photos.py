"""Photos of our own cards on a wooden table, with a camera's faults. No printed card is copied."""

import io
import textwrap
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from collection.art import draw_card
from collection.cards.wording import card_text
from tests.support.sites import ROOT

CARD = 750, 1050
FREDOKA = ROOT / "cubecreatures/static/vendor/fredoka/fredoka-latin-wght-normal.woff2"
TYPEFACES = (FREDOKA, None, "DejaVuSerif-Bold.ttf", "DejaVuSansCondensed-BoldOblique.ttf")
PAPERS = ("#fff3d0", "#bfe3ff", "#ffd0d0", "#20304a", "#3c2450")


@cache
def font(typeface, size):
    """Pillow's own stands in for one that this computer lacks."""
    try:
        return ImageFont.truetype(typeface or "", size)
    except OSError:
        return ImageFont.load_default(size)


def printed(card, typeface=FREDOKA, paper=PAPERS[0], text=None, numbered=True):
    face = Image.new("RGBA", CARD)
    pen, ink = ImageDraw.Draw(face), "white" if paper < "#8" else "#181818"
    pen.rounded_rectangle((0, 0, *CARD), 36, paper, "#101010", 22)
    size = next(s for s in range(62, 0, -2) if font(typeface, s).getlength(card.name) < 640)
    pen.text((55, 90), card.name, ink, font(typeface, size), "lm", stroke_width=typeface == FREDOKA)
    face.paste(Image.open(io.BytesIO(draw_card(card))).resize((640, 480)), (55, 150))
    rules = textwrap.fill(text or card_text(card), 34)
    pen.multiline_text((55, 660), rules, ink, font(typeface, 32))
    for stat, x in ((card.attack, 100), (card.health, 650)):
        pen.text((x, 915), "" if stat is None else str(stat), ink, font(typeface, 76), "mm")
    pen.text((55, 995), (card.illustrators or ("",))[0], ink, font(typeface, 22), "lm")
    if numbered:
        pen.text((695, 995), card.printed_number, ink, font(typeface, 26), "rm")
    return face


def photo_of(faces, luck, size=(4000, 3000), columns=5, turns=(0,)):
    """`turns` are the angles at which a card may lie, give or take a little."""
    (width, height), rows = size, -(-len(faces) // columns)
    grain = cv2.resize(luck.random((260, 7)).astype("f4"), size, interpolation=cv2.INTER_CUBIC)
    table = Image.fromarray(np.uint8((0.7 + 0.3 * grain[..., None].clip(0, 1)) * (200, 150, 100)))
    cell = 0.92 * width / columns, 0.92 * height / rows
    across = CARD[1] if any(turn % 180 for turn in turns) else CARD[0]
    scale = 0.86 * min(cell[0] / across, cell[1] / CARD[1])
    for index, face in enumerate(faces):
        laid = face.resize((int(CARD[0] * scale), int(CARD[1] * scale)), Image.LANCZOS)
        laid = laid.rotate(luck.choice(turns) + luck.uniform(-6, 6), Image.BICUBIC, expand=True)
        x = 0.04 * width + (index % columns + 0.5) * cell[0] - laid.width / 2
        y = 0.04 * height + (index // columns + 0.5) * cell[1] - laid.height / 2
        table.paste(laid, (int(x), int(y)), laid)
    return _through_a_camera(np.asarray(table), luck)


def photo_of_piles(faces, luck, size=(2000, 1500), columns=6, step=0.3, askew=3):
    """Columns in which each card covers all but the name of the one before: `step` of its
    width. A card lies up to `askew` degrees off straight."""
    table, width = Image.new("RGB", size, "#5a4630"), int(0.75 * size[0] / columns)
    for index, face in enumerate(faces):
        laid = face.resize((width, width * 7 // 5), Image.LANCZOS)
        laid = laid.rotate(luck.uniform(-askew, askew), Image.BICUBIC, expand=True)
        x, y = (0.4 + 1.2 * (index % columns)) * width, (0.5 + step * (index // columns)) * width
        table.paste(laid, (int(x), int(y)), laid)
    return _through_a_camera(np.asarray(table), luck)


def _through_a_camera(pixels, luck):
    height, width = pixels.shape[:2]
    corners, slant = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]), luck.uniform(0, 0.12)
    seen = corners + np.float32([[slant, slant], [-slant, slant], [0, 0], [0, 0]])
    mapping = cv2.getPerspectiveTransform(
        *(np.float32(c * (width, height)) for c in (corners, seen))
    )
    pixels = cv2.warpPerspective(pixels, mapping, (width, height), borderMode=cv2.BORDER_REPLICATE)
    y, x = np.mgrid[0:1:60j, 0:1:80j].astype("f4")
    shadow = 1 - luck.uniform(0.2, 0.55) / (1 + np.exp(-25 * (x + y / 3 - luck.uniform(0.3, 1))))
    glare = luck.uniform(0.4, 0.8) * np.exp(
        -((x - luck.random()) ** 2 + (y - luck.random()) ** 2) * 60
    )
    shadow, glare = (cv2.resize(light, (width, height))[..., None] for light in (shadow, glare))
    lit = cv2.GaussianBlur(pixels, (0, 0), luck.uniform(0.6, 2) * width / 4000) * shadow
    lit += (255 - lit) * glare + 4 * luck.standard_normal((height, width, 1), "f4")
    file = io.BytesIO()
    Image.fromarray(np.uint8(lit.clip(0, 255))).save(file, "JPEG", quality=85)
    return file.getvalue()
