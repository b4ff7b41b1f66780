-- What a class has handed in, with its marks.
CREATE TABLE markings (
    id       TEXT PRIMARY KEY,
    person   TEXT NOT NULL,
    name     TEXT NOT NULL,
    touched  REAL NOT NULL,
    bytes    INTEGER NOT NULL
);
CREATE INDEX markings_by_person ON markings (person);

CREATE TABLE marked (
    marking_id TEXT NOT NULL REFERENCES markings ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    pupil      TEXT NOT NULL,  -- JSON
    PRIMARY KEY (marking_id, number)
);

CREATE TRIGGER owe_a_rewrite_of_markings AFTER DELETE ON markings
BEGIN
    INSERT OR IGNORE INTO rewrite_owed VALUES (1);
END;
