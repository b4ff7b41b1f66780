-- Two people who turned out to be one. What is still sent in the name of the first goes to the second.
CREATE TABLE merges (
    old TEXT PRIMARY KEY,
    new TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX merges_by_new ON merges (new);

-- Each pupil gets a PIN. All of a person's are with one host: the teacher, or else the latest.
CREATE TEMP TABLE pins AS
SELECT person, host, max(touched + 1e12 * (host = 'teacher')), 1000 + abs(random() % 9000) AS pin
FROM seats JOIN rooms ON id = room_id
WHERE code IS NOT NULL AND person NOT IN ('', 'teacher', host)
    AND json_extract(seat, '$.status') != 'asking'
GROUP BY person;
CREATE INDEX temp.pins_by_person ON pins (person);

UPDATE seats SET seat = json_set(seat, '$.pin', (SELECT '' || pin FROM pins WHERE person = seats.person))
WHERE json_extract(seat, '$.status') != 'asking' AND EXISTS (
    SELECT 1 FROM pins JOIN rooms USING (host)
    WHERE person = seats.person AND id = room_id AND code IS NOT NULL
);
DROP TABLE pins;
