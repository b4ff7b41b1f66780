-- Each person's own module for each of the workshop's exercises.
CREATE TABLE drafts (
    person   TEXT NOT NULL,
    module   TEXT NOT NULL,
    source   TEXT NOT NULL,
    stamp    TEXT NOT NULL,  -- chosen by the browser that saved it
    PRIMARY KEY (person, module)
);

-- What their browser reported of its latest run of the tests.
CREATE TABLE progress (
    person   TEXT NOT NULL,
    module   TEXT NOT NULL,
    progress TEXT NOT NULL,  -- JSON
    PRIMARY KEY (person, module)
) WITHOUT ROWID;
