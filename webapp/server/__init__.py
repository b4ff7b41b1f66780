"""The real server: gevent, its sockets, and the fast way out for live updates."""
