-- An exercise can now be edited, so a mark no longer follows from the exercise as it is today.

-- A marking keeps its exercises' files, as JSON. An earlier one has none: it is of the course's four.
ALTER TABLE markings ADD COLUMN exercises TEXT;

UPDATE progress SET progress = json_set(progress, '$.mark', round(
    10.0 * json_array_length(progress, '$.passed')
    / CASE module WHEN 'taulers' THEN 13 WHEN 'iserps' THEN 8 WHEN 'partida' THEN 16 ELSE 17 END, 1));
