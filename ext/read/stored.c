/* Reads plans and parts from SQL values. */
#include "series_reader.h"

Status read_stored(sqlite3_value *value, const Format *format, Bytes *bytes, Error *error) {
  static const uint8_t none[1];
  Cell cell;
  TRY(read_cell(value, &cell));
  if (cell.type != CELL_BLOB)
    return REFUSE(error, "%s is not a %s; pass the BLOB that %s returns", show_cell(&cell, SHOWN),
                  format->name, format->maker);
  int length = sqlite3_value_bytes(value);
  const uint8_t *start = length ? sqlite3_value_blob(value) : none;
  if (!start)
    return STATUS_NO_MEMORY;
  *bytes = (Bytes){start, start + length};
  return STATUS_OK;
}

Status read_part(sqlite3_value *value, Host *host, Part *part, Error *error) {
  part->span = (Span){0};
  if (sqlite3_value_type(value) == SQLITE_NULL)
    return STATUS_OK;
  Bytes bytes;
  TRY(read_stored(value, PART_FORMAT, &bytes, error));
  return part_read(bytes, host, part, error);
}
