-- The teacher's verdicts, given in a report, on a typed answer and on all that say the same.
CREATE TABLE corrections (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    report   TEXT NOT NULL,  -- the game's number at its table
    question TEXT NOT NULL,  -- a digest of its text and solution
    answer   TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (table_id, report, question, answer)
) WITHOUT ROWID;
