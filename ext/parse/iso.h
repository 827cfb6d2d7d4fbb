/* A fast path for the commonest days: YYYY-MM-DD, then perhaps HH:MM or HH:MM:SS, then perhaps Z.
 * It gives what day_parse gives, at about a fifth of the cost, and leaves all else to it. */
#pragma once

#include "day.h"

/* The value of two digits, or 10000 or more if they are not digits. */
PER_ROW int digit_pair(const char *at) {
  unsigned tens = (unsigned)(unsigned char)at[0] - '0', ones = (unsigned)(unsigned char)at[1] - '0';
  return tens < 10 && ones < 10 ? (int)(tens * 10 + ones) : 10000;
}

/* Seconds since midnight in what follows the date, or -1. */
PER_ROW int iso_time(const char *at, size_t length) {
  length -= at[length - 1] == 'Z';
  bool has_seconds = length == sizeof " HH:MM:SS" - 1;
  if (has_seconds ? at[6] != ':' : length != sizeof " HH:MM" - 1)
    return -1;
  int hour = digit_pair(at + 1), minute = digit_pair(at + 4);
  int second = has_seconds ? digit_pair(at + 7) : 0;
  if ((at[0] != ' ' && at[0] != 'T') || at[3] != ':' || hour > 23 || minute > 59 || second > 59)
    return -1;
  return (hour * 60 + minute) * 60 + second;
}

/* It takes only a day that adds nothing to `style`. */
PER_ROW bool iso_parse(Scan text, const DayStyle *style, Key *key, bool *is_instant) {
  const size_t date_length = sizeof "YYYY-MM-DD" - 1;
  const char *at = text.at;
  size_t length = (size_t)(text.end - at);
  if (style->kind != KIND_DATE || length < date_length || at[4] != '-' || at[7] != '-')
    return false;
  Date date = {digit_pair(at) * 100 + digit_pair(at + 2), digit_pair(at + 5), digit_pair(at + 8)};
  int time = length > date_length ? iso_time(at + date_length, length - date_length) : 0;
  if (time < 0 || date.year > 9999 || !date_exists(date))
    return false;
  *key = (Key){(uint64_t)seconds_at(date, time), 0};
  *is_instant = text.end[-1] == 'Z';
  return length == date_length || (*is_instant ? style->has_instant : style->local_time);
}
