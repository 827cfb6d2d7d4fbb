#include "options.h"

/* No call has more, since each name may come only once. */
#define MOST_PAIRS (sizeof(Settings) / sizeof(Setting))

static bool task_takes(Task task, const Option *option) {
  const bool takes[] = {[FOR_PRICES] = task != TASK_TIMES,
                        [FOR_DAYS] = task_has_day(task),
                        [FOR_TIMES] = task == TASK_TIMES,
                        [FOR_ALL] = true};
  return takes[option->scope];
}

static Status refuse_unknown_option(const Cell *name, Task task, Error *error) {
  const char *lead = "; use one of ";
  error_write(error, "unknown option %s", show_cell(name, SHOWN));
  for (const Option *option = all_options(); option->name; option++) {
    if (task_takes(task, option)) {
      error_append(error, "%s%s", lead, option->name);
      lead = ", ";
    }
  }
  return STATUS_REFUSED;
}

static Status check_scope(const Option *option, Task task, Error *error) {
  const char *name = option->name;
  if (task_takes(task, option))
    return STATUS_OK;
  if (option->scope == FOR_TIMES)
    return REFUSE(error, "option '%s' changes no total; leave it out, or call max_profit_times",
                  name);
  if (task == TASK_TIMES)
    return REFUSE(error, "option '%s' is about prices, and changes no time; leave it out", name);
  return REFUSE(error, "option '%s' needs a day; call max_profit_by(price, day, '%s', ...)", name,
                name);
}

static Status read_pairs(Task task, int argc, sqlite3_value **argv, Settings *settings,
                         Constants *pairs, Error *error) {
  for (int at = 1 + task_has_day(task); at < argc; at += 2) {
    const Option *option = all_options();
    Cell name;
    TRY(read_cell(argv[at], &name));
    while (option->name && !(name.type == CELL_TEXT && text_is(name.as.text, option->name)))
      option++;
    if (!option->name && at == 1 && argc % 2 == 0)
      return REFUSE(error,
                    "the second argument, %s, is not an option name; to order by a day, call "
                    "max_profit_by(price, day)",
                    show_cell(&name, SHOWN));
    if (!option->name)
      return refuse_unknown_option(&name, task, error);
    TRY(check_scope(option, task, error));
    if (at + 1 == argc)
      return REFUSE(error, "option '%s' has no value; pass names and values in pairs",
                    option->name);
    Setting *setting = (Setting *)setting_of(settings, option);
    if (setting->at)
      return REFUSE(error, "option '%s' is given twice; keep one", option->name);
    TRY(read_setting(option, argv[at + 1], setting, error));
    setting->at = at + 1;
    *pairs->end++ = (Pair){name, *setting};
  }
  return STATUS_OK;
}

/* Returns the end of the copy, after its terminator. */
static char *move_text(Cell *cell, char *copy) {
  size_t length = cell_length(cell);
  if (cell->type == CELL_TEXT)
    cell->as.text = (Scan){memcpy(copy, cell->as.text.at, length + 1), copy + length};
  return copy + length + 1;
}

static Status copy_pairs(const Constants *pairs, Constants *copy) {
  size_t count = (size_t)(pairs->end - pairs->items);
  uint64_t bytes = 0;
  for (const Pair *pair = pairs->items; pair < pairs->end; pair++)
    bytes += sizeof *pair + cell_length(&pair->name) + cell_length(&pair->setting.cell) + 2;
  if (!(copy->items = host_resize(NULL, bytes)))
    return STATUS_NO_MEMORY;
  copy->end = (Pair *)memcpy(copy->items, pairs->items, count * sizeof(Pair)) + count;
  char *texts = (char *)copy->end;
  for (Pair *pair = copy->items; pair < copy->end; pair++)
    texts = move_text(&pair->setting.cell, move_text(&pair->name, texts));
  return STATUS_OK;
}

/* Other spellings of the first row's values are fine: 2, 2.0 and '2' are one fee. */
static Status check_same_meaning(const Constants *first, const Settings *latest, Error *error) {
  for (const Pair *pair = first->items; pair < first->end; pair++) {
    const Setting *was = &pair->setting, *is = setting_of(latest, was->option);
    if (was->at != is->at)
      return REFUSE(error, "the option names differ between rows; pass them as constants");
    if (was->given != is->given || !wide_equal(was->value, is->value))
      return REFUSE(error,
                    "option '%s' is %s on one row and %s on another; pass the same value on every "
                    "row of a series",
                    is->option->name, show_cell(&was->cell, SHOWN), show_cell(&is->cell, SHOWN));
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
  Settings given = {0};
  Pair room[MOST_PAIRS];
  Constants pairs = {room, room};
  TRY(read_pairs(task, argc, argv, &given, &pairs, error));
  bool is_real = given.fee.fractional || !wide_is_zero(given.commission.value) ||
                 given.measure.value.low != MEASURE_MONEY || given.capacity.given;
  options->notation = is_real ? HAS_FRACTION : 0;
  if (options->constants.items)
    return check_same_meaning(&options->constants, &given, error);
  options->first_notation = options->notation;
  TRY(apply_settings(&given, task, options, error));
  return copy_pairs(&pairs, &options->constants);
}
