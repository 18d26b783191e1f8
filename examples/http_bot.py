# Plays the computer over plain HTTP, with the standard library alone: python3 http_bot.py http://localhost:3000
import json
import secrets
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

ROOMS = sys.argv[1] + "/api/rooms"
HEADERS = {"Authorization": "Bearer " + secrets.token_hex(16), "Content-Type": "application/json"}


def post(path, **body):
    return json.load(urlopen(Request(ROOMS + path, json.dumps(body).encode(), HEADERS)))


def push(ply):
    # An id that is sent again is never applied again.
    post(f"/{room}/commands", id=f"ply {ply}", type="push", ply=ply, lane=4, tile="|")


room = post("", game="labyrinth", opponent="random")["room"]
print(f"{sys.argv[1]}/r/{room}")
push(0)
for line in urlopen(Request(f"{ROOMS}/{room}/events?since=0", headers=HEADERS)):
    if not line.startswith(b"data: "):
        continue
    event = json.loads(line[6:])
    if event["type"] == "ended":
        print(event["winner"] or "nobody", "wins by", event["reason"])
        break
    if event["type"] == "pushed" and event["side"] == "blue":
        try:
            push(event["ply"] + 1)
        except HTTPError as refusal:
            # 409 is a move that came too late: Blue's has ended the game.
            if refusal.code != 409:
                raise
