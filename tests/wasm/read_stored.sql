-- Runs in WebAssembly, on the database that the native build made with stored.sql.

-- Every row of each plan reads the same.
SELECT name, count(*) FROM (SELECT * FROM plan_rows INTERSECT SELECT * FROM stored_rows) GROUP BY 1;
--> battery|500
--> money|500
--> return|500

-- The parts merge to the same total, which is that of their rows.
SELECT (SELECT * FROM parts_total) = (SELECT * FROM stored_total),
       (SELECT * FROM parts_total) = max_profit_by(price, day, 'fee', 0.25) FROM prices;
--> 1|1

-- This build writes the same bytes, so its plans and parts read natively too.
SELECT kind, count(*) FROM (SELECT * FROM made INTERSECT SELECT * FROM stored) GROUP BY 1;
--> part|17
--> plan|3
--> times|1
--> zoned part|1
