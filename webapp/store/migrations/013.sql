-- The questions that were last deleted from a pack, as JSON, so that they can be brought back.
ALTER TABLE packs ADD COLUMN deleted TEXT NOT NULL DEFAULT '[]';
