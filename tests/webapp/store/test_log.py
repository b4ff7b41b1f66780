"""The log is copied into the file by the connection that writes, as older SQLites need."""

from contextlib import closing

from webapp.store.database import Database


def test_the_log_stays_short_with_no_second_connection(tmp_path):
    with closing(Database(tmp_path / "games.sqlite3")) as db:
        db.run("CREATE TABLE filling (bytes)")
        for _ in range(20):
            db.run("INSERT INTO filling VALUES (zeroblob(1000000))")
        assert (tmp_path / "games.sqlite3-wal").stat().st_size < 10_000_000
