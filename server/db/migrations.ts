import { migrateAnswers } from "./answer-rows.ts";
import type { Database } from "./database.ts";
import { migrateRecords } from "./migrate-records.ts";
import { migrateSets } from "./migrate-sets.ts";

/** Append only: a database records how many of these it has had in `user_version`. */
export const MIGRATIONS: readonly (string | ((database: Database) => void))[] = [
  `
  CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    creator TEXT NOT NULL,
    request_id TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    room TEXT NOT NULL
  );
  CREATE UNIQUE INDEX rooms_by_request ON rooms (creator, request_id);
  CREATE INDEX rooms_by_age ON rooms (updated_at);
  CREATE INDEX open_rooms ON rooms (updated_at) WHERE is_open;

  CREATE TABLE moves (
    code TEXT NOT NULL,
    roll_no INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (code, roll_no)
  ) WITHOUT ROWID;

  CREATE TABLE unfinished (
    code TEXT NOT NULL,
    device TEXT NOT NULL,
    PRIMARY KEY (code, device)
  ) WITHOUT ROWID;
  CREATE INDEX unfinished_by_device ON unfinished (device);

  CREATE TABLE results (game_id TEXT PRIMARY KEY, result TEXT NOT NULL);

  CREATE TABLE records (
    key TEXT PRIMARY KEY,
    computer INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    standing TEXT NOT NULL,
    record TEXT NOT NULL
  );
  CREATE INDEX records_by_rank ON records (computer, wins DESC, losses, key);
  `,
  "CREATE TABLE damaged_records AS SELECT * FROM records WHERE 0",
  "CREATE TABLE new_moves (code TEXT NOT NULL, roll_no INTEGER NOT NULL, step TEXT NOT NULL)",
  "CREATE TABLE room_sets (code TEXT PRIMARY KEY, name TEXT NOT NULL, count INTEGER NOT NULL, question_set TEXT NOT NULL)",
  `CREATE TABLE library (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    summary TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, kind, id)
  )`,
  `
  CREATE TABLE lessons (
    code TEXT PRIMARY KEY,
    request_id TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    lesson TEXT NOT NULL
  );
  CREATE TABLE lesson_settings (code TEXT PRIMARY KEY, settings TEXT NOT NULL);
  CREATE TABLE lesson_answers (code TEXT NOT NULL, pupil TEXT NOT NULL, answer TEXT NOT NULL);
  CREATE INDEX answers_by_lesson ON lesson_answers (code, pupil);
  `,
  migrateRecords,
  migrateAnswers,
  migrateSets,
  "DROP INDEX open_rooms; ALTER TABLE rooms DROP is_open",
  "ALTER TABLE library ADD history TEXT",
  // A match that was left between its games becomes a saved game.
  `
  WITH ended AS MATERIALIZED (
    SELECT code, room FROM rooms WHERE CASE WHEN json_valid(room)
      THEN json_extract(room, '$.phase') = 'over' AND json_extract(room, '$.settings.match') > 0 END
  )
  INSERT OR IGNORE INTO unfinished SELECT code, atom FROM ended, json_tree(room)
  WHERE (fullkey = '$.host' OR fullkey LIKE '$.seats[_].device') AND NOT EXISTS (
    SELECT 1 FROM json_tree(room) WHERE key = 'score' AND atom >= json_extract(room, '$.settings.match')
  )
  `,
  // Changing `used_at` rewrites a picture, so a run of edits to a set does that only once in an hour.
  `
  CREATE TABLE pictures (id TEXT PRIMARY KEY, used_at INTEGER NOT NULL, data TEXT NOT NULL);
  CREATE TABLE set_pictures (id TEXT NOT NULL, picture TEXT NOT NULL);
  CREATE INDEX pictures_by_set ON set_pictures (id, picture);
  CREATE TRIGGER name_pictures AFTER INSERT ON sets WHEN instr(new.question_set, '"picture":{') BEGIN
    INSERT INTO set_pictures SELECT DISTINCT new.id, json_extract(value, '$.picture.id') AS picture
      FROM json_each(new.question_set, '$.items') WHERE picture IS NOT NULL;
  END;
  CREATE TRIGGER release_pictures AFTER DELETE ON sets BEGIN
    UPDATE pictures SET used_at = unixepoch() * 1000
      WHERE used_at < (unixepoch() - 3600) * 1000 AND id IN (SELECT picture FROM set_pictures WHERE id = old.id);
    DELETE FROM set_pictures WHERE id = old.id;
  END
  `,
  "CREATE TABLE erasures (code TEXT NOT NULL, erasure TEXT NOT NULL)",
];
