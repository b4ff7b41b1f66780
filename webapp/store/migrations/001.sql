-- JSON columns hold the values of webapp/model.py, as webapp/store/codec.py writes them.

CREATE TABLE tables (
    id       TEXT PRIMARY KEY,
    host     TEXT NOT NULL,
    code     TEXT UNIQUE,    -- these two lead to a room
    watch    TEXT UNIQUE,
    round    INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    over     INTEGER NOT NULL,
    due      REAL,           -- when the server next has to move by itself
    touched  REAL NOT NULL,
    details  TEXT NOT NULL   -- JSON
);
CREATE INDEX tables_by_host ON tables (host);

CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    person   TEXT NOT NULL,
    playing  INTEGER NOT NULL,
    seat     TEXT NOT NULL,  -- JSON
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person);

CREATE TABLE games (
    id       TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    seed     TEXT NOT NULL,
    setup    TEXT NOT NULL,  -- JSON
    sides    TEXT NOT NULL   -- JSON
);
CREATE INDEX games_by_table ON games (table_id, round);

-- Append-only. A step holds its resulting state, so an old game needs no old rules.
CREATE TABLE steps (
    game_id  TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    step     TEXT NOT NULL,  -- JSON
    PRIMARY KEY (game_id, number)
);

CREATE TABLE records (
    person   TEXT NOT NULL,
    key      TEXT NOT NULL,
    score    INTEGER NOT NULL,
    PRIMARY KEY (person, key)
) WITHOUT ROWID;

-- A log for each person. A 'start' row begins a new sheet, and may name its walk-through.
CREATE TABLE lab (
    id       INTEGER PRIMARY KEY,
    person   TEXT NOT NULL,
    kind     TEXT NOT NULL CHECK (kind IN ('start', 'typed', 'guided')),
    text     TEXT NOT NULL
);
CREATE INDEX lab_by_person ON lab (person);

-- The boards that people have drawn. A draft with faults is kept like any other.
CREATE TABLE boards (
    id       TEXT PRIMARY KEY,
    person   TEXT NOT NULL,
    name     TEXT NOT NULL,
    board    TEXT NOT NULL,  -- JSON
    rules    TEXT NOT NULL,  -- JSON
    history  TEXT NOT NULL   -- JSON: what Undo and Redo bring back
);
CREATE INDEX boards_by_person ON boards (person);

CREATE TABLE packs (
    person    TEXT NOT NULL,
    id        TEXT NOT NULL,
    name      TEXT NOT NULL,
    size      INTEGER NOT NULL,
    touched   REAL NOT NULL,
    questions TEXT NOT NULL,  -- JSON
    PRIMARY KEY (person, id)
);
