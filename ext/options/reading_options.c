/* The options that say how prices and days are read. */
#include "groups.h"

static bool parse_zone(Setting *setting) {
  setting->value.low =
      cell_is_short_text(&setting->cell) ? (uint64_t)zone_number(setting->cell.as.text) : 0;
  return setting->value.low;
}

enum {
  READING_DECIMAL,
  READING_DATES,
  READING_TIEBREAK,
  READING_FILE_ORDER,
  READING_ZONE,
  READING_STAMPS,
  READING_OPTIONS
};

/* clang-format off */
static const Option READING_TABLE[READING_OPTIONS] = {
    [READING_DECIMAL] = {"decimal", parse_choice, "'.' or ','", .choices = {".", ","}},
    [READING_DATES] = {"dates", parse_choice, "'dmy', 'mdy', 'ymd' or 'unix'", DATE_ORDER_NAMES,
                       .scope = FOR_DAYS},
    [READING_TIEBREAK] = {"tiebreak", .scope = FOR_DAYS, .column = COLUMN_TIEBREAK},
    [READING_FILE_ORDER] = {"file_order", .scope = FOR_DAYS, .column = COLUMN_FILE_ORDER},
    [READING_ZONE] = {"zone", parse_zone,
                      "a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'",
                      .scope = FOR_DAYS},
    [READING_STAMPS] = {"stamps", parse_choice, "'start' or 'end'", {"start", "end"},
                        .scope = FOR_TIMES},
};
/* clang-format on */

static char decimal_of(const Setting *setting) {
  return (char)(setting->given ? *setting->option->choices[setting->value.low] : 0);
}

static DateOrder dates_of(const Setting *setting) {
  return setting->given ? (DateOrder)(1U << setting->value.low) : ORDER_NONE;
}

static void apply_reading(const Setting *settings, Options *options) {
  options->decimal = decimal_of(&settings[READING_DECIMAL]);
  options->time = (TimeRules){.dates = dates_of(&settings[READING_DATES]),
                              .zone = zone_of_number((int)settings[READING_ZONE].value.low),
                              .ordering = settings[READING_TIEBREAK].given     ? ORDERING_TIEBREAK
                                          : settings[READING_FILE_ORDER].given ? ORDERING_FILE
                                                                               : ORDERING_NONE,
                              .stamps_end = settings[READING_STAMPS].value.low};
}

static Status check_reading(const Setting *settings, Task task, const Options *options,
                            Error *error) {
  (void)task, (void)options;
  if (settings[READING_TIEBREAK].given && settings[READING_FILE_ORDER].given)
    return REFUSE(error, "option 'tiebreak' does not combine with 'file_order'; keep 'tiebreak' if "
                         "it holds the time or the period, and otherwise 'file_order'");
  return STATUS_OK;
}

const OptionGroup *reading_options(void) {
  static const OptionGroup group = {READING_TABLE, READING_OPTIONS, apply_reading, check_reading};
  return &group;
}

Status read_decimal(sqlite3_value *value, char *mark, Error *error) {
  Setting setting = {.option = &READING_TABLE[READING_DECIMAL]};
  TRY(read_setting(&setting, value, error));
  *mark = decimal_of(&setting);
  return STATUS_OK;
}

Status read_dates(sqlite3_value *value, DateOrder *dates, Error *error) {
  Setting setting = {.option = &READING_TABLE[READING_DATES]};
  TRY(read_setting(&setting, value, error));
  *dates = dates_of(&setting);
  return STATUS_OK;
}

Status read_zone(sqlite3_value *value, Zone *zone, Error *error) {
  Setting setting = {.option = &READING_TABLE[READING_ZONE]};
  TRY(read_setting(&setting, value, error));
  *zone = zone_of_number((int)setting.value.low);
  return STATUS_OK;
}
