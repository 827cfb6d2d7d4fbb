# The extension's advice is for SQL. This puts its first error in terms of the demo's settings.
s/^.*near line [0-9]*[^:]*: //; s/^stepping, //; s/^max_profit[a-z_]*: //
s/pass \(as 'tiebreak' \)\{0,1\}the column/set TIEBREAK= to the column/
s/pass as 'tiebreak' a column/set TIEBREAK= to a column/
s/pass day || ' ' || time as the day and 'tiebreak', rowid, or -rowid/add ,rowid to TIEBREAK, or ,-rowid/
s/pass 'tiebreak', rowid.*, or -rowid/set TIEBREAK=rowid, or TIEBREAK=-rowid/
s/for thousands pass\(.*\)for 32nds pass .*/for thousands set\1for 32nds set DECIMAL=32nds/
s/if it is Taiwan's, pass .*/if it is Taiwan's, set DATES=taiwan/
s/only numbers, pass day + 0.5/only numbers, DATES=unix keeps their order/
s/or the order, or leave that out/or DATES, or leave DATES out/
s/GROUP BY the symbol/set SYMBOL= to the column that names the series/
s/; for a year .*|| day, .*/; write the year with four digits/
s/; pass replace(day.*/; write it with a point/
s/; pass printf(.*, or leave/; write the dates with slashes, or leave/; s/which 'dates' does not/which DATES does not/; s/pass the date with slashes/write the date with slashes/
s/pass date || ' ' || time as the day/put the date and the time in one column/
s/pass its clock as 'zone'/set ZONE= to its clock/; s/give the zone as/set ZONE= to/
s/'zone', '\([^']*\)'/ZONE=\1/g; s/pass 'zone'/set ZONE=/; s/Then pass/Then set/
s/option 'zone'/ZONE/; s/leave 'zone'/leave ZONE/; s/; pass a name/; use a name/
s/'dates', '\([a-z]*\)'/DATES=\1/g; s/max_profit_day(day, '\([a-z]*\)')/DATES=\1/g
s/'decimal', '\(.\)'/DECIMAL=\1/g; s/; pass /; set /
s/pass 'dates'/set DATES/; s/leave 'dates'/leave DATES/; s/do not ask for 'unix'/leave DATES out/
s/for a misspelt .column name./PRICE= and DAY=/
s/leave the row out with WHERE/delete the row/; s/split it with GROUP BY or WHERE/split the file/
s/, or pass them as REAL//
q
