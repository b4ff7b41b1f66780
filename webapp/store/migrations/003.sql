-- Each version of a pack is stored once, and whatever uses it names it by its digest.
CREATE TABLE pack_versions (
    digest    TEXT PRIMARY KEY,
    bytes     INTEGER NOT NULL,
    questions TEXT NOT NULL   -- JSON
);

ALTER TABLE tables ADD COLUMN pack_version TEXT REFERENCES pack_versions;
ALTER TABLE games ADD COLUMN pack_version TEXT REFERENCES pack_versions;
CREATE INDEX tables_by_pack_version ON tables (pack_version) WHERE pack_version IS NOT NULL;
CREATE INDEX games_by_pack_version ON games (pack_version) WHERE pack_version IS NOT NULL;

INSERT OR IGNORE INTO pack_versions
SELECT digest(questions), length(questions), questions FROM (
    SELECT questions FROM packs
    UNION ALL SELECT json_extract(details, '$.plan.setup.deck.questions') FROM tables
    WHERE json_array_length(details, '$.plan.setup.deck.questions') > 0
    UNION ALL SELECT json_extract(setup, '$.deck.questions') FROM games
    WHERE json_array_length(setup, '$.deck.questions') > 0
);

UPDATE tables SET
    pack_version = digest(json_extract(details, '$.plan.setup.deck.questions')),
    details = json_set(details, '$.plan.setup.deck.questions', json_array())
WHERE json_array_length(details, '$.plan.setup.deck.questions') > 0;

UPDATE games SET
    pack_version = digest(json_extract(setup, '$.deck.questions')),
    setup = json_set(setup, '$.deck.questions', json_array())
WHERE json_array_length(setup, '$.deck.questions') > 0;

ALTER TABLE packs RENAME TO old_packs;
CREATE TABLE packs (
    person       TEXT NOT NULL,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    size         INTEGER NOT NULL,
    touched      REAL NOT NULL,
    pack_version TEXT NOT NULL REFERENCES pack_versions,
    PRIMARY KEY (person, id)
);
CREATE INDEX packs_by_pack_version ON packs (pack_version);
INSERT INTO packs SELECT person, id, name, size, touched, digest(questions) FROM old_packs;
DROP TABLE old_packs;

-- What a table's games take up. New steps are compressed, and those that are here stay as text.
ALTER TABLE tables ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET bytes = (
    SELECT total(length(step)) FROM games JOIN steps ON game_id = games.id
    WHERE table_id = tables.id
);

-- The seats that were out of the room when a round's podium was last on show.
CREATE TABLE absences (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    PRIMARY KEY (table_id, round, seat)
) WITHOUT ROWID;

-- Of earlier rounds, all that is known is who left in mid-game, and which seats were given up.
INSERT OR IGNORE INTO absences
SELECT games.table_id, games.round, seats.number
FROM games JOIN tables ON tables.id = games.table_id JOIN seats ON seats.table_id = tables.id
WHERE games.round < tables.round AND NOT playing AND (person = '' OR seats.number IN (
    SELECT json_extract(step, '$.seat') FROM steps
    WHERE game_id = games.id AND json_extract(step, '$.move.type') = 'Leave'
));

-- Has a row from the moment that a table is deleted until the file has been written afresh.
CREATE TABLE rewrite_owed (owed INTEGER PRIMARY KEY);
CREATE TRIGGER owe_a_rewrite AFTER DELETE ON tables
BEGIN
    INSERT OR IGNORE INTO rewrite_owed VALUES (1);
END;
INSERT INTO rewrite_owed SELECT 1 FROM tables LIMIT 1;
