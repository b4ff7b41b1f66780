-- Each picture is stored once, and a question's text names it by its digest.
CREATE TABLE pictures (
    digest  TEXT PRIMARY KEY,
    content BLOB NOT NULL  -- WebP
);

CREATE TABLE pack_pictures (
    pack_version TEXT NOT NULL REFERENCES pack_versions ON DELETE CASCADE,
    picture      TEXT NOT NULL REFERENCES pictures,
    PRIMARY KEY (pack_version, picture)
) WITHOUT ROWID;
CREATE INDEX pack_pictures_by_picture ON pack_pictures (picture);

-- Those that a person has brought, and has yet to save in a pack.
CREATE TABLE loose_pictures (
    person  TEXT NOT NULL,
    picture TEXT NOT NULL REFERENCES pictures,
    brought REAL NOT NULL,
    PRIMARY KEY (person, picture)
) WITHOUT ROWID;
CREATE INDEX loose_pictures_by_picture ON loose_pictures (picture);
