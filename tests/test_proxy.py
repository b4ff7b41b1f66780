"""The proxy passes everything on, at one rate that its connections share."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest

from tests.proxy import HOST, Proxy

RATE = 500_000  # bytes a second


@pytest.fixture
def connect():
    """Gives the client's and the server's end of a new connection through a proxy."""
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server((HOST, 0)))
        listener.settimeout(10)
        proxy = stack.enter_context(Proxy(listener.getsockname()[1], 8 * RATE))

        def connect():
            client = stack.enter_context(socket.create_connection((HOST, proxy.port), 10))
            server = stack.enter_context(listener.accept()[0])
            server.settimeout(10)
            server.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
            return client, server

        yield connect


def send(end, data):
    end.sendall(data)
    end.shutdown(socket.SHUT_WR)
    return time.monotonic()


def receive(end):
    return b"".join(iter(lambda: end.recv(65536), b"")), time.monotonic()


def test_bytes_and_their_end_arrive_in_both_directions(connect):
    client, server = connect()
    for source, sink in (client, server), (server, client):
        data = Random(0).randbytes(5000)
        send(source, data)
        assert receive(sink)[0] == data


def test_connections_take_turns_at_one_rate_and_hold_the_server_back(connect):
    pairs, data = [connect(), connect()], bytes(RATE // 2)  # a second's worth in all
    start = time.monotonic()
    with ThreadPoolExecutor(4) as pool:
        sent = [pool.submit(send, server, data) for _, server in pairs]
        received = [pool.submit(receive, client) for client, _ in pairs]
    assert [each.result()[0] for each in received] == [data, data]
    ends = [each.result()[1] - start for each in received]
    assert max(ends) > 0.99
    assert min(ends) > 0.75  # one after the other, the first would be done in half a second
    assert min(each.result() for each in sent) - start > 0.5
