"""What recording a release and testing against it share."""

import json
import re
from pathlib import Path

RELEASES = Path(__file__).parent
RECORDED = sorted(path.parent for path in RELEASES.glob("*/schema.json"))
# The port differs from run to run.
OWN_ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+")


def story_of(pages, game):
    """The sentences of a replay, step by step."""
    story, last = [], 0
    while len(story) <= last:
        path = f"/games/{game}/replay/?step={len(story)}"
        screen = json.loads(pages.ask(path, headers={"Accept": "application/json"}).body)
        story.append([beat["say"] for beat in screen["frames"][-1]["beats"]])
        last = screen["last"]
    return story
