"""Move rows are most of what a site stores, so their JSON is packed.

Format 1 is plain JSON. Format 2 is the byte 2, then JSON deflated against `SAMPLE`: a row is too
short to repeat itself much, but it repeats the sample.
"""

import json
import zlib
from typing import Any

from django.db import models

FORMAT = b"\x02"
# No header, and a window of 8 kB.
WINDOW = -13
# Stored rows can't be read without these exact bytes. Another sample needs another format.
SAMPLE = (
    b'[{"type":"setup","seat":"A"},{"type":"attack","attacker":"A3","target":"B1","again":false},'
    b'{"type":"hit","source":"A2","source_card":"017","target":"B2","damage":12,'
    b'"deflected":false},{"type":"declared","kind":"action","seat":"B","card":"088","spot":"",'
    b'"targets":["A"],"described":[{"type":"player","value":"A","card":null,'
    b'"ask":"an opponent"}]},{"type":"resolving","kind":"action","seat":"B","card":"097",'
    b'"spot":""},{"type":"rearrange","seat":"B","opponent":"A","swaps_left":4}][{"type":"pass",'
    b'"seat":"A","audience":["A"]},{"type":"move","seat":"B","cause":"guard",'
    b'"moves":[{"card":"019","from":"B2","to":"B1"},{"card":"009","from":"B1","to":"B2"}]},'
    b'{"type":"health","spot":"B2","card":"019","before":12,"after":14,"cause":"add"},'
    b'{"type":"boost","spot":"B1","card":"023","amount":5,"attack":15},{"type":"effect",'
    b'"seat":"B","effect":"best_of_two","spot":"B2","card":"024","attack":7},{"type":"power",'
    b'"seat":"A","card":"019","spot":"A2","effect":"heal","targets":[{"type":"spot","value":"B2",'
    b'"card":"024","ask":"any Creature"}]},{"type":"reaction","seat":"A","card":"091","spot":"",'
    b'"effect":"deflect_all","targets":[]},{"type":"action","seat":"B","card":"101","spot":"",'
    b'"effect":"damage_both_fields","targets":[{"type":"player","value":"A","card":null,'
    b'"ask":"an opponent"}]},{"type":"attach","seat":"A","spot":"A1","card":"013","upgrade":"084",'
    b'"slot":"weapon","origin":"hand","attack":12,"before":8,"after":8},{"type":"creature",'
    b'"seat":"B","spot":"B1","card":"015"},{"type":"attack","seat":"B","spot":"B1","card":"015",'
    b'"target":"A1","target_card":"013","second":false},{"type":"roll","seat":"B","spot":"B1",'
    b'"card":"015","target":"A1","target_card":"002","printed":18,"weapon":0,"weapon_card":null,'
    b'"boost":0,"double":false,"points":18,"faces":["+1"],"face":"+1","damage":19,'
    b'"chosen_by":null},{"type":"hit","spot":"A2","card":"024","damage":24,"before":9,"after":0,'
    b'"cause":"attack","source":"B2","seat":"B"},{"type":"defeat","spot":"B2","card":"047",'
    b'"upgrades":[],"seat":"A","pile":"A"},{"type":"turn","seat":"A","number":9},{"type":"draw",'
    b'"seat":"A","count":1,"reason":"turn","secret":{"audience":["A"],'
    b'"cards":["065"]}}]{"you":null,"mode":"standard","first_game":false,"goal":5,"turn":"A",'
    b'"turn_number":7,"quiet_turns":0,"decider":"A","winner":null,"moves":[],"deck_size":39,'
    b'"discard":["009","085","101","082","084"],"players":[{"seat":"A","side":"A",'
    b'"field":[{"card":"013","health":9,"weapon":"078","armor":"082","power_used":true,"boost":0,'
    b'"effects":[],"spot":"A1","attack":15,"max_health":11,"shield":false},{"card":"022",'
    b'"health":7,"weapon":null,"armor":null,"power_used":false,"boost":0,"effects":[],"spot":"A2",'
    b'"attack":6,"max_health":7,"shield":false},null],"pile":["017","065"],"hand_size":1,'
    b'"hand":null},{"seat":"B","side":"B","field":[{"card":"015","health":17,"weapon":null,'
    b'"armor":null,"power_used":false,"boost":0,"effects":[],"spot":"B1","attack":18,'
    b'"max_health":18,"shield":false},{"card":"040","health":10,"weapon":null,"armor":null,'
    b'"power_used":false,"boost":0,"effects":[],"spot":"B2","attack":1,"max_health":10,'
    b'"shield":false},null],"pile":["022","017","050"],"hand_size":4,"hand":null}],'
    b'"used":["upgrade","guard","creature"],"effects":[],"pending":[]}'
)

_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def pack(value: Any) -> bytes:
    packer = zlib.compressobj(wbits=WINDOW, memLevel=5, zdict=SAMPLE)
    return FORMAT + packer.compress(_as_json(value).encode()) + packer.flush()


def unpack(stored: bytes | str) -> Any:
    if isinstance(stored, bytes) and stored.startswith(FORMAT):
        stored = zlib.decompressobj(WINDOW, SAMPLE).decompress(stored[len(FORMAT) :])
    return json.loads(stored)


class PackedJSONField(models.BinaryField):
    def from_db_value(self, value: bytes | str, *source: Any) -> Any:
        return unpack(value)

    def get_prep_value(self, value: Any) -> bytes:
        return pack(value)
