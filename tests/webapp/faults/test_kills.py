"""`kill -9` at random moments loses no acknowledged move, and applies none twice."""

import os
import random
import re
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest

from tests.server import ROOT, Port
from tests.webapp.faults.phones import Phone, until
from tests.webapp.visitors import notice_in

KILLS = 50
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks")


class Victim:
    def __init__(self, folder, cache):
        self.reserved = Port()
        self.port = self.reserved.number
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        self.parent = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.respawn", cache, *options, "--data", folder],
            cwd=ROOT,
            env=os.environ | {"LANGUAGE": "en", "SERPS_PACE": "0.05"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.start()

    def start(self):
        print(file=self.parent.stdin, flush=True)
        self.pid = int(self.parent.stdout.readline())
        while "Ctrl-C" not in (line := self.parent.stdout.readline()):
            assert line

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)

    def close(self):
        with suppress(ProcessLookupError):
            self.kill()
        self.parent.communicate()
        self.reserved.release()


def insist(request, *arguments):
    """The reply, and whether an earlier try may have arrived."""
    doubt = False
    for _ in range(3000):
        try:
            return request(*arguments), doubt
        except (OSError, HTTPException) as error:
            doubt = doubt or not isinstance(error, ConnectionRefusedError)
            time.sleep(0.01)
    raise AssertionError("the server never came back")


def keep_rolling(phone, stop, made, doubts):
    """Sends each move until it is answered. After a lost one, the next would be refused."""
    while not stop.is_set():
        address, _ = insist(phone.open, "/new/snakes", {"who-0": "person", "who-1": "person"})
        turn, _ = insist(phone.turn, address)
        game, first = turn["game"], int(turn["turn"])
        made[game] = 0
        while not stop.is_set():
            reply, doubt = insist(
                phone.try_roll, address, {"game": game, "turn": first + made[game]}
            )
            assert reply.status == 200
            if refusal := notice_in(reply.text):
                assert doubt and re.search("already been played|This game is over", refusal)
            made[game] += 1
            doubts.append(doubt)
            if f"{address}/again" in reply.text:
                break


@pytest.mark.slow
@pytest.mark.exhaustive
def test_fifty_kills_under_load(tmp_path, template_cache):
    def steps(column, value):
        with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
            sql = f"SELECT max(number) FROM steps JOIN games ON id = game_id WHERE {column} = ?"
            return db.execute(sql, [value]).fetchone()[0]

    chance, stop, made, doubts = random.Random(8), threading.Event(), {}, []
    with closing(Victim(tmp_path, template_cache)) as server, ThreadPoolExecutor() as pool:
        host, *phones = [Phone(server.port) for _ in range(5)]
        computer = host.open("/new/gems", {"length": "endless", "who": "computer"})
        players = [pool.submit(keep_rolling, phone, stop, made, doubts) for phone in phones]
        try:
            for _ in range(KILLS):
                so_far = len(doubts)
                until(lambda n=so_far: len(doubts) > n or all(p.done() for p in players))
                time.sleep(chance.uniform(0, 0.05))
                server.kill()
                server.start()
        finally:
            stop.set()
        for player in players:
            player.result()
        assert {game: steps("id", game) for game in made} == made
        assert sum(doubts) >= KILLS / 2  # the kills did catch moves on their way

        room = host.open("/host/snakes")
        for phone, name in zip(phones, "ABCD", strict=True):
            phone.join(host, room, name)
        host.command(room, "settings", timer=1)
        host.command(room, "start")
        server.kill()
        server.start()
        before = {address[3:]: steps("room_id", address[3:]) for address in (computer, room)}
        host.ask(computer)  # which plays on only while someone looks
        until(lambda: all(steps("room_id", address) > n for address, n in before.items()))
