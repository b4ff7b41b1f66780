-- What a person's module was before. Each text is kept once.
CREATE TABLE versions (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used again, as an open page may name it
    person    TEXT NOT NULL,
    module    TEXT NOT NULL,
    reason    TEXT NOT NULL,
    at        REAL NOT NULL,
    mark      REAL,              -- if the tests have been run on it
    elsewhere INTEGER NOT NULL,  -- whether it came in a merge, or from a browser that hadn't sent it
    unseen    INTEGER NOT NULL,  -- whether its owner has yet to be shown that it came
    source    TEXT NOT NULL
);
CREATE INDEX versions_by_person ON versions (person, module);

-- The digests are of the four starters, in each language.
ALTER TABLE drafts ADD COLUMN is_starter INTEGER NOT NULL DEFAULT 0;
UPDATE drafts SET is_starter = 1 WHERE digest(source) IN (
    '58442704773f0c10d084148bad42db3d',
    '69f2b5266eb75e83376e0f22ccfc35f4',
    '12c85d6e3a535210137e4e6304bd7a60',
    '9a40210235bed841148d8888aa558c92',
    '3529d91dbfb0b3ecbd2fbe68ee3c1b0d',
    '24f9a3e88516989cb981ee45be2301e1',
    '4c2fa6eba0d1f5d3f2ad381cfc410b4f',
    '34ba6a10a0416701bf7e1224e53f1b01',
    'de61e3230609e6bed6f82c1e69efeba8',
    'a0dcd613bb8f70ab41aabc8761eeeb17',
    '3f90bb8fc89aa1e0ce818f0a94503171',
    '72fb97b0f868c87eeb8e7888d910020b'
);
