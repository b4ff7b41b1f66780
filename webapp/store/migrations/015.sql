-- The exercises that teachers make. Both sets of files are JSON, with each text under its name.
CREATE TABLE exercises (
    key     TEXT PRIMARY KEY,
    person  TEXT NOT NULL,  -- empty once it is deleted, while rooms or pupils still have it
    touched REAL NOT NULL,
    files   TEXT,           -- as pupils get it, once its solution has earned 10
    draft   TEXT,           -- what is in its editor, if that is different
    stamp   TEXT NOT NULL   -- chosen by the browser that last changed it
);
CREATE INDEX exercises_by_person ON exercises (person);
