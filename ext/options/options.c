#include "options.h"

#include "groups.h"

/* In the order in which they are applied, and errors name them. */
static const OptionGroup *(*const GROUPS[])(void) = {trade_options, battery_options,
                                                     reading_options};

/* Room for them all. No call has more arguments, since each name may come only once. */
#define MOST_OPTIONS 34
#define MOST_ARGUMENTS (2 + 2 * MOST_OPTIONS)

/* The options of one row. */
typedef struct {
  Setting settings[MOST_OPTIONS];
  int count;
  Cell cells[MOST_ARGUMENTS]; /* by argument */
} Pairs;

static void list_options(Pairs *pairs) {
  memset(pairs, 0, sizeof *pairs);
  for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
    ASSERT(pairs->count + GROUPS[group]()->count <= MOST_OPTIONS);
    for (int i = 0; i < GROUPS[group]()->count; i++)
      pairs->settings[pairs->count++].option = &GROUPS[group]()->table[i];
  }
}

const Option *column_option(Column column) {
  static const Option price = {"price", .plural = "prices"};
  Pairs pairs;
  list_options(&pairs);
  for (int i = 0; i < pairs.count && column != COLUMN_PRICE; i++) {
    if (pairs.settings[i].option->column == column)
      return pairs.settings[i].option;
  }
  return &price;
}

static Setting *setting_named(Pairs *pairs, const Cell *name) {
  for (int i = 0; i < pairs->count && name->type == CELL_TEXT; i++) {
    if (text_is(name->as.text, pairs->settings[i].option->name))
      return &pairs->settings[i];
  }
  return NULL;
}

static bool task_takes(Task task, const Option *option) {
  const bool takes[] = {[FOR_PRICES] = task != TASK_TIMES,
                        [FOR_DAYS] = task_has_day(task),
                        [FOR_TIMES] = task == TASK_TIMES,
                        [FOR_ALL] = true};
  return takes[option->scope];
}

static Status refuse_unknown_option(const Pairs *pairs, const Cell *name, Task task, Error *error) {
  const char *lead = "; use one of ";
  error_write(error, "unknown option %s", show_cell(name, &(Shown){""}));
  for (int i = 0; i < pairs->count; i++) {
    if (!task_takes(task, pairs->settings[i].option))
      continue;
    error_append(error, "%s%s", lead, pairs->settings[i].option->name);
    lead = ", ";
  }
  return STATUS_REFUSED;
}

static Status check_name(const Setting *setting, Task task, bool has_value, Error *error) {
  const char *name = setting->option->name;
  if (setting->option->scope == FOR_TIMES && task != TASK_TIMES)
    return REFUSE(error, "option '%s' changes no total; leave it out, or call max_profit_times",
                  name);
  if (!task_takes(task, setting->option) && task == TASK_TIMES)
    return REFUSE(error, "option '%s' is about prices, and changes no time; leave it out", name);
  if (!task_takes(task, setting->option))
    return REFUSE(error, "option '%s' needs a day; call max_profit_by(price, day, '%s', ...)", name,
                  name);
  if (!has_value)
    return REFUSE(error, "option '%s' has no value; pass names and values in pairs", name);
  if (setting->at)
    return REFUSE(error, "option '%s' is given twice; keep one", name);
  return STATUS_OK;
}

static Status read_pairs(Pairs *pairs, Task task, int argc, sqlite3_value **argv, Error *error) {
  list_options(pairs);
  for (int at = 1 + task_has_day(task); at < argc; at += 2) {
    Cell name;
    TRY(read_cell(argv[at], &name));
    Setting *setting = setting_named(pairs, &name);
    if (!setting && at == 1 && argc % 2 == 0)
      return REFUSE(error,
                    "the second argument, %s, is not an option name; to order by a day, call "
                    "max_profit_by(price, day)",
                    show_cell(&name, &(Shown){""}));
    if (!setting)
      return refuse_unknown_option(pairs, &name, task, error);
    TRY(check_name(setting, task, at + 1 < argc, error));
    setting->at = at + 1;
    TRY(read_setting(setting, argv[at + 1], error));
    pairs->cells[at] = name;
    pairs->cells[at + 1] = setting->cell;
  }
  return STATUS_OK;
}

static void apply(const Pairs *pairs, Options *options) {
  const Setting *settings = pairs->settings;
  memset(options, 0, sizeof *options);
  for (int i = 0; i < pairs->count; i++) {
    Column column = settings[i].option->column;
    options->rules.in_use |= settings[i].given ? settings[i].option->rules : 0;
    if (settings[i].given && column != COLUMN_PRICE) {
      options->column_at[column] = settings[i].at;
      options->columns |= 1U << column;
    }
  }
  for (size_t group = 0; group < COUNT_OF(GROUPS); settings += GROUPS[group++]()->count)
    GROUPS[group]()->apply(settings, options);
  rules_complete(&options->rules, options->rules.in_use);
}

static Status check_options(const Pairs *pairs, Task task, const Options *options, Error *error) {
  const Setting *settings = pairs->settings;
  for (size_t group = 0; group < COUNT_OF(GROUPS); settings += GROUPS[group++]()->count)
    TRY(GROUPS[group]()->check(settings, task, options, error));
  return task == TASK_TIMES
             ? STATUS_OK
             : check_combination(pairs->settings, task, options->rules.in_use, error);
}

static Status keep_first_row(Options *options, Pairs *pairs, Task task) {
  options->first_settings = host_resize(NULL, sizeof pairs->settings);
  if (!options->first_settings)
    return STATUS_NO_MEMORY;
  TRY(constants_copy(&options->constants, pairs->cells, MOST_ARGUMENTS, 1 + task_has_day(task)));
  for (int i = 0; i < pairs->count; i++) {
    options->first_settings[i] = pairs->settings[i];
    options->first_settings[i].cell = pairs->cells[pairs->settings[i].at];
  }
  options->first_notation = options->notation;
  return STATUS_OK;
}

/* Other spellings of the first row's values are fine: 2, 2.0 and '2' are one fee. */
static Status check_same_meaning(const Setting *first, const Pairs *pairs, Error *error) {
  for (int i = 0; i < pairs->count; i++) {
    if (first[i].at != pairs->settings[i].at)
      return REFUSE(error, "the option names differ between rows; pass them as constants");
  }
  for (const Setting *was = first, *is = pairs->settings; was < first + pairs->count; was++, is++) {
    if (was->given != is->given || !wide_equal(was->value, is->value))
      return REFUSE(error,
                    "option '%s' is %s on one row and %s on another; pass the same value on every "
                    "row of a series",
                    is->option->name, show_cell(&was->cell, &(Shown){""}),
                    show_cell(&is->cell, &(Shown){""}));
  }
  return STATUS_OK;
}

Status read_options_anew(Options *options, Task task, int argc, sqlite3_value **argv,
                         Error *error) {
  if (argc <= task_has_day(task))
    return REFUSE(error, "too few arguments; pass %s, then any options",
                  task == TASK_TIMES   ? "an id and a day"
                  : task_has_day(task) ? "a price and a day"
                                       : "a price");
  Pairs pairs;
  Options latest;
  TRY(read_pairs(&pairs, task, argc, argv, error));
  apply(&pairs, &latest);
  options->notation = latest.notation;
  if (options->constants.items)
    return check_same_meaning(options->first_settings, &pairs, error);
  TRY(check_options(&pairs, task, &latest, error));
  *options = latest;
  return keep_first_row(options, &pairs, task);
}

void options_free(Options *options) {
  host_free(options->first_settings);
  host_free(options->constants.items);
}
