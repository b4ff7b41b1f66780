-- The bots of each heat of a tournament. The heat itself is one of its room's activities.
CREATE TABLE entries (
    room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    heat    TEXT NOT NULL,
    entrant INTEGER NOT NULL,
    sources BLOB,  -- its modules, as compressed JSON, only until it has played
    record  BLOB,  -- its choices, from then on
    PRIMARY KEY (room_id, heat, entrant)
);
