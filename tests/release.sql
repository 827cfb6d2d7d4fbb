-- Runs on a copy of each database in tests/releases: once upgraded, it is sound, and answers as its release did.

PRAGMA trusted_schema = OFF;
-- The answers that were wrong, and are to change: max_profit_day ignored the order of a date in digits.
CREATE TEMP TABLE corrected(text, dates, was, answer);
INSERT INTO corrected VALUES ('31012024', 'dmy', 31012024, '2024-01-31'), (1312024, 'mdy', 1312024, '2024-01-31');
CREATE TEMP TABLE corrections AS
  SELECT 'computed day ' || id AS question, was, answer, id FROM days JOIN corrected USING (text, dates);
-- SQL holds 1 and 1.0 equal, so the types are compared too.
CREATE TEMP VIEW due AS SELECT question, typeof(answer), answer FROM (
  SELECT question, coalesce(corrections.answer, released.answer) AS answer FROM released LEFT JOIN corrections USING (question));
CREATE TEMP VIEW now AS SELECT question, typeof(answer), answer FROM answers;
CREATE TEMP VIEW changes AS
  SELECT 'due', * FROM (SELECT * FROM due EXCEPT SELECT * FROM now) UNION ALL
  SELECT 'now', * FROM (SELECT * FROM now EXCEPT SELECT * FROM due);

-- The first half of the changelog's upgrade step.
REINDEX;
PRAGMA integrity_check;
--> ok
SELECT * FROM changes;
SELECT count(*) > 0, count(*) = (SELECT count(*) FROM answers) FROM released;
--> 1|1

-- The second: this build writes the stored columns, and with them the indexes and what the triggers keep.
INSERT INTO corrections SELECT 'stored day ' || id, was, answer, id FROM corrections;
INSERT INTO rewrite DEFAULT VALUES;
SELECT changes(), total_changes() > 20;
--> 1|1
PRAGMA integrity_check;
--> ok
SELECT * FROM changes;
SELECT count(*) = (SELECT count(*) FROM answers) FROM released;
--> 1
-- Each correction is of an answer that the release gave.
SELECT count(*) FROM corrections LEFT JOIN released USING (question) WHERE released.answer IS NOT was;
--> 0
