#include "option.h"

bool parse_amount(Setting *setting) {
  return cell_to_money(&setting->cell, &setting->value, &setting->fractional);
}

bool parse_choice(Setting *setting) {
  for (size_t i = 0; i < COUNT_OF(setting->option->choices) && setting->option->choices[i]; i++) {
    setting->value.low = i;
    if (setting->cell.type == CELL_TEXT &&
        text_is(setting->cell.as.text, setting->option->choices[i]))
      return true;
  }
  return false;
}

Status read_setting(Setting *setting, sqlite3_value *value, Error *error) {
  const Option *option = setting->option;
  const Cell *cell = &setting->cell;
  if (option->parse)
    TRY(read_cell(value, &setting->cell));
  setting->given = cell->type != CELL_NULL;
  if (!option->parse || !setting->given || option->parse(setting))
    return STATUS_OK;
  if (cell_length(cell) > TEXT_LIMIT) {
    error_write(error, "option '%s', %s", option->name, show_cell(cell, &(Shown){""}));
    return refuse_for_length_or(error, cell, "");
  }
  return REFUSE(error, "option '%s' cannot be %s; pass %s", option->name,
                show_cell_at(cell, cell_number_stop(cell), &(Shown){""}), option->expected);
}

void append_setting(const Setting *setting, Error *error) {
  error_append(error, "'%s'", setting->option->name);
  if (setting->option->parse)
    error_append(error, ", %s", show_cell(&setting->cell, &(Shown){""}));
}

Status refuse_above(const Setting *above, const Setting *below, Error *error) {
  error_write(error, "option ");
  append_setting(above, error);
  error_append(error, " is above ");
  append_setting(below, error);
  error_append(error, "; lower the one or raise the other");
  return STATUS_REFUSED;
}

const Setting *setting_behind(const Setting *settings, RuleSet rules) {
  while (!settings->given || !(settings->option->rules & rules))
    settings++;
  return settings;
}
