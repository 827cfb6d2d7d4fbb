/* max_profit_local(time [, zone [, dates]]): an instant by a zone's clock.
 *
 *     SELECT max_profit_local('2025-07-01T10:00Z', 'Europe/Berlin');
 *     --> 2025-07-01 12:00:00
 *
 * A new tz database may change its results, so it is not deterministic. */
#include "../functions.h"

#define CALL_WITH_ORDER "max_profit_local(time, zone, '%s')"

/* As Unix times, these would all fall on a day or two, decades away. */
static Status check_unix_time(const Cell *cell, const Zone *zone, Error *error) {
  Key number;
  if (!cell_to_key(cell, &number))
    return STATUS_OK;
  bool is_serial_day = key_less(key_from_integer(32000), number) &&
                       key_less(number, key_from_integer(73000)) && !key_is_whole(number);
  /* A zone has no use for a bare date, so there eight digits are a time in 1970. */
  bool may_be_date = !zone->given || key_less(key_from_integer(BILLION), number);
  if (!is_serial_day && !(may_be_date && is_compact_date(number)))
    return STATUS_OK;
  return REFUSE(error, "time %s looks like %s, and not a Unix time; pass %s",
                show_cell(cell, SHOWN), is_serial_day ? "a spreadsheet's day" : "a date in digits",
                is_serial_day
                    ? "datetime(round((time - 25569) * 86400), 'unixepoch')"
                    : "substr(time, 1, 8) || ' ' || substr(substr(time, 9) || '000000', 1, 6)");
}

Status local_scalar(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  /* Looking up a name is a third of the work, so SQLite keeps its number while it is a constant. */
  Setting name = {.value.low = argc > 1 ? (uintptr_t)sqlite3_get_auxdata(context, 1) : 0},
          order = {0};
  Cell cell;
  Day day = {.style.kind = KIND_NUMBER};
  if (argc > 1 && !name.value.low) {
    TRY(read_setting(OPTION_NAMED(zone), argv[1], &name, error));
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    sqlite3_set_auxdata(context, 1, (void *)(uintptr_t)name.value.low, NULL);
  }
  Zone zone = zone_of_number((int)name.value.low);
  if (argc > 2)
    TRY(read_setting(OPTION_NAMED(dates), argv[2], &order, error));
  const DateOrder dates = (DateOrder)order.value.low;
  TRY(read_cell(argv[0], &cell));
  if (dates & ALL_ORDERS) /* which makes a date of 31012024 */
    TRY(read_lone_day(&cell, dates, CALL_WITH_ORDER, &day, error));
  if (day.style.kind == KIND_NUMBER && dates != DATES_UNIX)
    TRY(check_unix_time(&cell, &zone, error));
  if (day.style.kind == KIND_NUMBER)
    TRY(read_lone_day(&cell, DATES_UNIX, CALL_WITH_ORDER, &day, error));
  if (day.style.kind == KIND_NONE)
    return STATUS_OK;
  if (zone.given && !day.style.has_instant)
    return REFUSE(error, "time %s has no offset; leave the zone out if it is local already%s",
                  show_cell(&cell, SHOWN),
                  day.style.has_time && day.style.kind == KIND_DATE
                      ? ", or pass time || 'Z' if it is in UTC"
                      : "");
  if (!zone.given)
    zone = (Zone){.given = true, .first_offset = day.offset};
  char text[MOMENT_TEXT_SIZE];
  TRY(zone_to_local(&zone, &day.key, error));
  moment_to_text(day.key, day.style.kind, true, text);
  sqlite3_result_text(context, text, -1, SQLITE_TRANSIENT);
  return STATUS_OK;
}
