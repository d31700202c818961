-- A luckbook campaign, format 1. Minutes are game time, counted from the campaign's start.

CREATE TABLE dice (
    seed INTEGER NOT NULL -- whoever knows it can foresee every roll
) STRICT;

CREATE TABLE entity (
    id   INTEGER PRIMARY KEY, -- never reused
    kind TEXT NOT NULL
) STRICT;

CREATE TABLE command (
    id        INTEGER PRIMARY KEY,
    at        INTEGER NOT NULL, -- seconds since 1970, UTC
    seat      TEXT,             -- NULL for the DM
    words     TEXT NOT NULL,    -- quoted as in a shell, with names in full
    note      TEXT,
    done_by   TEXT,
    secret    INTEGER NOT NULL,
    rolls     TEXT,             -- JSON: [[dice, total, purpose, secret, owner, by], ...]
    dice_used INTEGER NOT NULL, -- numbers drawn from the seed so far; undo never winds it back
    role      TEXT NOT NULL,    -- do, undo, redo, or aside: one that can't be undone
    target    INTEGER REFERENCES command, -- the one that it undoes, redoes or runs again
    part_of   INTEGER REFERENCES command, -- the first of several that undo takes as one
    undo_next INTEGER REFERENCES command, -- what undo would take back after this one
    redo_next INTEGER REFERENCES command  -- and the undo that redo would
) STRICT;
CREATE INDEX command_by_target ON command (target) WHERE target IS NOT NULL;

CREATE TABLE entry (
    id          INTEGER PRIMARY KEY,
    command     INTEGER NOT NULL REFERENCES command, -- never falls as id rises
    minute      INTEGER NOT NULL,
    session     INTEGER,
    kind        TEXT NOT NULL,
    subject     INTEGER REFERENCES entity,
    character   TEXT, -- the subject's name at the time
    rule        TEXT,
    text        TEXT NOT NULL,
    public_text TEXT, -- what players read instead, where text holds a secret
    delta       TEXT, -- before and after, in words
    topic       TEXT, -- the use of Luck, spell or title that it is about
    object      INTEGER REFERENCES entity, -- another character whom it names or who did it
    round       INTEGER, -- of the fight
    success     INTEGER, -- of a roll that can fail
    about_npc   INTEGER, -- 1 if the subject is one
    concealed   INTEGER  -- 1 if somebody in it was hidden at the time, or it tells of a secret
) STRICT;
CREATE INDEX entry_by_command ON entry (command);
CREATE INDEX entry_by_subject ON entry (subject) WHERE subject IS NOT NULL;
CREATE INDEX entry_by_session ON entry (session) WHERE session IS NOT NULL;
CREATE INDEX entry_by_landmark ON entry (session) -- with IN, every insert would build a table
    WHERE about_npc IS NOT 1 AND (kind = 'session_start' OR kind = 'session_end'
                                  OR kind = 'death' OR kind = 'raise' OR kind = 'level');

CREATE TABLE change (
    entry  INTEGER NOT NULL REFERENCES entry,
    entity INTEGER NOT NULL REFERENCES entity,
    field  TEXT NOT NULL,
    before ANY, -- NULL is zero, no or none; a list is one JSON value
    after  ANY,
    PRIMARY KEY (entry, entity, field)
) STRICT, WITHOUT ROWID;
CREATE INDEX change_by_field ON change (entity, field, entry);
CREATE INDEX change_by_key ON change (after) WHERE field = 'key';

CREATE TABLE state ( -- the last change's "after" for each field, unless that is NULL
    entity INTEGER NOT NULL REFERENCES entity,
    field  TEXT NOT NULL,
    value  ANY NOT NULL,
    PRIMARY KEY (entity, field)
) STRICT, WITHOUT ROWID;
CREATE INDEX state_by_key ON state (value) WHERE field = 'key';
CREATE INDEX state_by_hidden ON state (entity) WHERE field = 'hidden';

CREATE VIEW ledger AS
SELECT e.id, datetime(c.at, 'unixepoch') AS at, e.minute, e.session, e.kind, e.character,
       e.text || coalesce(': ' || e.delta, '') AS text, e.rule, c.note,
       (SELECT role FROM command WHERE target = c.id AND role <> 'do'
        ORDER BY id DESC LIMIT 1) IS 'undo' AS undone
FROM entry e JOIN command c ON c.id = e.command;

CREATE VIEW sheet AS
SELECT n.value AS character, s.field, s.value
FROM state s JOIN state n ON n.entity = s.entity AND n.field = 'name'
JOIN entity ON entity.id = s.entity AND kind = 'character';

CREATE VIEW history AS
SELECT l.id AS entry, l.session, l.kind, coalesce(n.value, entity.kind) AS owner, c.field,
       c.before, c.after, l.undone
FROM change c JOIN ledger l ON l.id = c.entry JOIN entity ON entity.id = c.entity
LEFT JOIN state n ON n.entity = c.entity AND n.field = 'name' AND entity.kind = 'character';

CREATE VIEW roll AS
SELECT l.id AS entry, l.session, l.character, json_extract(r.value, '$[0]') AS dice,
       json_extract(r.value, '$[1]') AS total, json_extract(r.value, '$[2]') AS purpose, l.undone
FROM command c JOIN json_each(c.rolls) r
JOIN ledger l ON l.id = (SELECT min(id) FROM entry WHERE command = c.id);

CREATE VIEW gear AS
SELECT s.character, json_extract(i.value, '$.name') AS item, json_extract(i.value, '$.count') AS count
FROM sheet s JOIN json_each(s.value) i WHERE s.field = 'gear';

CREATE VIEW luck_spent AS
SELECT l.id AS entry, l.session, l.character, e.topic AS use,
       coalesce(c.before, 0) - coalesce(c.after, 0) AS luck
FROM ledger l JOIN entry e ON e.id = l.id
LEFT JOIN change c ON c.entry = e.id AND c.entity = e.subject AND c.field = 'luck'
WHERE l.kind = 'luck_spend' AND NOT l.undone;

CREATE TRIGGER command_update BEFORE UPDATE ON command BEGIN SELECT raise(ABORT, 'append only'); END;
CREATE TRIGGER command_delete BEFORE DELETE ON command BEGIN SELECT raise(ABORT, 'append only'); END;
CREATE TRIGGER entry_update BEFORE UPDATE ON entry BEGIN SELECT raise(ABORT, 'append only'); END;
CREATE TRIGGER entry_delete BEFORE DELETE ON entry BEGIN SELECT raise(ABORT, 'append only'); END;
CREATE TRIGGER change_update BEFORE UPDATE ON change BEGIN SELECT raise(ABORT, 'append only'); END;
CREATE TRIGGER change_delete BEFORE DELETE ON change BEGIN SELECT raise(ABORT, 'append only'); END;
