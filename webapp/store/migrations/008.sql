-- A round's answers, as they were last read out of its steps. Any row may be deleted.
CREATE TABLE answer_records (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    steps    INTEGER NOT NULL,  -- that its games had then
    record   TEXT NOT NULL,     -- JSON
    PRIMARY KEY (table_id, round)
);

-- A link by which a room's pupils play a pack alone.
CREATE TABLE practice_links (
    code    TEXT PRIMARY KEY,
    room_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    pack    TEXT NOT NULL,  -- as a set-up form names it
    name    TEXT NOT NULL,  -- that the pack had, in case it is deleted
    made    REAL NOT NULL,
    is_open INTEGER NOT NULL,
    UNIQUE (room_id, pack)
);

-- The tables that were begun from such a link, each with its pupil's seat in the room.
CREATE TABLE practices (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    code     TEXT NOT NULL REFERENCES practice_links ON DELETE CASCADE,
    seat     INTEGER NOT NULL
);
CREATE INDEX practices_by_code ON practices (code);
