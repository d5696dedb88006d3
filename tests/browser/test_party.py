"""A party of twelve, from one paste to the results on the big screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, assert_usable
from tests.support.drafting_by_touch import press
from tests.support.parties import NAMES

WALL = {"width": 1920, "height": 1080}
COUNTS_TAPS = """addEventListener("pointerdown", () => {
  localStorage.taps = Number(localStorage.taps ?? 0) + 1;
}, true)"""
