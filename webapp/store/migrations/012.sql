-- The class whose page shows a marking's marks.
ALTER TABLE markings ADD COLUMN room_id TEXT REFERENCES rooms ON DELETE SET NULL;
CREATE INDEX markings_by_room ON markings (room_id);
