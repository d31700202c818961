-- Format 2: each item is an entity, and so is each entry of a library. No table changes, so a
-- campaign of format 1 that can't be upgraded is still read by the same queries.

CREATE INDEX entity_by_kind ON entity (kind);
CREATE INDEX state_by_owner ON state (value) WHERE field = 'owner';
CREATE INDEX change_by_owner ON change (after) WHERE field = 'owner';
CREATE INDEX command_remarks ON command (id, note, done_by) WHERE note NOTNULL OR done_by NOTNULL;

DROP VIEW gear;
CREATE VIEW gear AS -- the first part is gear that hasn't changed since format 1
SELECT s.character, json_extract(i.value, '$.name') AS item, json_extract(i.value, '$.count') AS count
FROM sheet s JOIN json_each(s.value) i WHERE s.field = 'gear'
UNION ALL
SELECT c.value, n.value, coalesce(k.value, 0)
FROM state o JOIN state c ON c.entity = o.value AND c.field = 'name'
JOIN state n ON n.entity = o.entity AND n.field = 'name'
LEFT JOIN state k ON k.entity = o.entity AND k.field = 'count'
WHERE o.field = 'owner';

DROP VIEW history;
CREATE VIEW history AS -- a change to an item is listed under its owner
SELECT l.id AS entry, l.session, l.kind, coalesce(n.value, entity.kind) AS owner,
       iif(entity.kind = 'item', 'item.', '') || c.field AS field, c.before, c.after, l.undone
FROM change c JOIN ledger l ON l.id = c.entry JOIN entity ON entity.id = c.entity
LEFT JOIN state n ON n.field = 'name' AND n.entity = CASE
    WHEN entity.kind = 'item' THEN (SELECT coalesce(after, before) FROM change
        WHERE entity = c.entity AND field = 'owner' AND entry <= c.entry ORDER BY entry DESC LIMIT 1)
    WHEN entity.id >= 10 THEN c.entity END;
