-- The bots of each heat of a tournament. The heat itself is one of its room's activities.
CREATE TABLE entries (
    room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    heat    TEXT NOT NULL,
    entrant INTEGER NOT NULL,
    sources BLOB,  -- its modules, as compressed JSON, until the room's next heat
    record  BLOB,  -- its choices, once it has played
    PRIMARY KEY (room_id, heat, entrant)
);
