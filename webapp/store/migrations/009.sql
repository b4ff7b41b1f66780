-- A table becomes a room, which says who is here, and its activities, which say what they do.
ALTER TABLE tables RENAME TO rooms;
ALTER TABLE seats RENAME COLUMN table_id TO room_id;
ALTER TABLE games RENAME COLUMN table_id TO room_id;
ALTER TABLE corrections RENAME COLUMN table_id TO room_id;
ALTER TABLE answer_records RENAME COLUMN table_id TO room_id;
ALTER TABLE practices RENAME COLUMN table_id TO practice_id;
DROP INDEX tables_by_host;
CREATE INDEX rooms_by_host ON rooms (host);

-- The one with the highest number is what the room is doing now. A round's games are in `games`.
CREATE TABLE activities (
    room_id      TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    activity     TEXT NOT NULL,  -- JSON
    pack_version TEXT REFERENCES pack_versions,
    PRIMARY KEY (room_id, number)
);
CREATE INDEX activities_by_pack_version ON activities (pack_version) WHERE pack_version IS NOT NULL;

CREATE TEMP TABLE modes (name, mode);
INSERT INTO modes VALUES
    ('turns', '{"name":"turns"}'),
    ('at-once', '{"name":"at-once","at_once":true}'),
    ('race', '{"name":"race","game_each":true}'),
    ('own-pace', '{"name":"own-pace","game_each":true,"unhurried":true}');

-- The plans of earlier rounds weren't kept, but their games tell the setup and the mode.
INSERT INTO activities
SELECT room_id, round, json_object(
    'type', 'Round',
    'number', round,
    'plan', json_object('setup', json(setup), 'mode', json((SELECT mode FROM modes WHERE name = CASE
        WHEN json_extract(setup, '$.type') LIKE '%RevisionSetup' THEN 'own-pace'
        WHEN count > 1 THEN 'race'
        WHEN (SELECT json_extract(first_step(step), '$.state.turns.at_once') FROM steps
              WHERE game_id = first.id AND number = 0) THEN 'at-once'
        ELSE 'turns' END))),
    'dropped', json((SELECT json_group_array(seat) FROM absences
                     WHERE table_id = room_id AND absences.round = first.round))
), pack_version
FROM (SELECT *, min(rowid), count(*) AS count FROM games GROUP BY room_id, round) AS first
WHERE round < (SELECT round FROM rooms WHERE id = room_id);

-- In a form, the mode was called "way", and "mode" was the length of a game of gems.
UPDATE rooms SET details = json_set(details, '$.choices', json((
    SELECT json_group_object(
        CASE key WHEN 'way' THEN 'mode' WHEN 'mode' THEN 'length' ELSE key END, value)
    FROM json_each(details, '$.choices')
)));

INSERT INTO activities
SELECT id, round, json_object(
    'type', 'Round',
    'number', round,
    'choices', json(json_extract(details, '$.choices')),
    'plan', json_set(json_remove(json_extract(details, '$.plan'), '$.way'), '$.mode',
        json((SELECT mode FROM modes WHERE name = json_extract(details, '$.plan.way')))),
    'clock', json_object(
        'since', coalesce(json_extract(details, '$.paused_at'), json_extract(details, '$.resumed_at')),
        'paused', CASE
            WHEN json_extract(details, '$.paused_at') IS NULL THEN NULL
            WHEN json_extract(details, '$.adjourned') THEN 'bell'
            WHEN json_extract(details, '$.paused_itself') THEN 'idle'
            ELSE 'host' END,
        'deadline', json_extract(details, '$.deadline')),
    'dropped', json((SELECT json_group_array(number) FROM seats WHERE room_id = id AND NOT playing)),
    'spotlight', json_extract(details, '$.room.spotlight'),
    'best', json_extract(details, '$.best'),
    'branched', json(CASE WHEN json_extract(details, '$.branched') THEN 'true' ELSE 'false' END)
), pack_version
FROM rooms WHERE json_extract(details, '$.plan.setup.type') != 'Lesson';

-- A workshop was the setup of a game that never started.
INSERT INTO activities
SELECT id, round, json_set(
    json_remove(json_extract(details, '$.plan.setup'), '$.on_the_wall'),
    '$.type', 'Workshop',
    '$.number', round,
    '$.on_the_projector', json(json_extract(details, '$.plan.setup.on_the_wall'))
), NULL
FROM rooms WHERE json_extract(details, '$.plan.setup.type') = 'Lesson';

-- A practice had the host of its link's room. Now it is its pupil's, and reports to that room.
ALTER TABLE rooms ADD COLUMN reports_to TEXT REFERENCES rooms ON DELETE CASCADE;
CREATE INDEX rooms_by_reports_to ON rooms (reports_to) WHERE reports_to IS NOT NULL;
UPDATE rooms SET
    host = (SELECT person FROM seats WHERE room_id = rooms.id AND number = 0),
    reports_to = (SELECT room_id FROM practice_links JOIN practices USING (code)
                  WHERE practice_id = rooms.id)
WHERE id IN (SELECT practice_id FROM practices);

UPDATE rooms SET details = json_set(
    json_remove(coalesce(json_extract(details, '$.room'), '{}'),
                '$.desk_key', '$.spotlight', '$.has_asked'),
    '$.id', id,
    '$.host', host,
    '$.reports_to', reports_to,
    '$.controls_key', coalesce(json_extract(details, '$.room.desk_key'), ''),
    -- Only a room with a name noted its use.
    '$.used_at', CASE WHEN json_extract(details, '$.room.name') != ''
        THEN json_extract(details, '$.room.used_at') ELSE touched END
);

DROP TABLE modes;
DROP TABLE absences;
DROP INDEX tables_by_pack_version;
ALTER TABLE rooms DROP COLUMN pack_version;
ALTER TABLE rooms DROP COLUMN round;

-- These left out some of the questions that ran out. They are read again from the steps.
DELETE FROM answer_records;
