-- Runs on a copy of each database in tests/releases: it is sound, and answers as its release did.

PRAGMA trusted_schema = OFF;
-- SQL holds 1 and 1.0 equal, so the types are compared too.
CREATE TEMP VIEW was AS SELECT question, typeof(answer), answer FROM released;
CREATE TEMP VIEW now AS SELECT question, typeof(answer), answer FROM answers;
CREATE TEMP VIEW changes AS
  SELECT 'was', * FROM (SELECT * FROM was EXCEPT SELECT * FROM now) UNION ALL
  SELECT 'now', * FROM (SELECT * FROM now EXCEPT SELECT * FROM was);

PRAGMA integrity_check;
--> ok
SELECT * FROM changes;
SELECT count(*) > 0, count(*) = (SELECT count(*) FROM answers) FROM released;
--> 1|1

-- This build now writes the stored columns, the indexes and what the triggers keep.
INSERT INTO rewrite DEFAULT VALUES;
SELECT total_changes() > 1;
--> 1
PRAGMA integrity_check;
--> ok
SELECT * FROM changes;
SELECT count(*) = (SELECT count(*) FROM answers) FROM released;
--> 1
