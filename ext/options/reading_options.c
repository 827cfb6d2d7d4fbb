/* The options that say how prices and days are read. */
#include "groups.h"

enum { READING_DECIMAL, READING_DATES, READING_TIEBREAK, READING_FILE_ORDER, READING_OPTIONS };

/* clang-format off */
static const Option READING_TABLE[READING_OPTIONS] = {
    [READING_DECIMAL] = {"decimal", parse_choice, "'.' or ','", .choices = {".", ","}},
    [READING_DATES] = {"dates", parse_choice, "'dmy', 'mdy', 'ymd' or 'unix'", DATE_ORDER_NAMES,
                       .needs_day = true},
    [READING_TIEBREAK] = {"tiebreak", .needs_day = true, .column = COLUMN_TIEBREAK},
    [READING_FILE_ORDER] = {"file_order", .needs_day = true, .column = COLUMN_FILE_ORDER},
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
  options->dates = dates_of(&settings[READING_DATES]);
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
