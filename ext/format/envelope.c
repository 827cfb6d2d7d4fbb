#include "envelope.h"

/* Each step is one-to-one, so a change within one word always changes the sum. */
PER_ROW uint64_t mix(uint64_t sum, uint64_t word) {
  sum = (sum ^ word) * UINT64_C(0x9E3779B97F4A7C15);
  return sum ^ sum >> 32;
}

static Status checksum(Bytes bytes, Host *host, uint64_t *result) {
  const size_t words = bytes_left(&bytes) / WORD_BYTES, batch = 256;
  uint64_t sum = bytes_left(&bytes);
  for (size_t first = 0; first < words; first += batch) {
    size_t end = first + batch < words ? first + batch : words;
    TRY(host_poll_many(host, first, end - first));
    for (size_t i = first; i < end; i++)
      sum = mix(sum, word_at(bytes.at + i * WORD_BYTES));
  }
  uint8_t last[WORD_BYTES] = {0};
  memcpy(last, bytes.at + words * WORD_BYTES, bytes_left(&bytes) % WORD_BYTES);
  *result = mix(sum, word_at(last));
  return STATUS_OK;
}

Status envelope_start(Array *value, const Format *format) {
  TRY(array_append(value, format->magic, MAGIC_BYTES, 1));
  return array_push(value, &format->version, 1);
}

Status envelope_finish(Array *value, Host *host) {
  const uint8_t *start = value->items;
  uint64_t sum = 0;
  uint8_t bytes[WORD_BYTES];
  TRY(checksum((Bytes){start, start + value->count}, host, &sum));
  return array_append(value, bytes, (size_t)(put_word(bytes, sum) - bytes), 1);
}

Status refuse_damaged(const Format *format, Bytes value, Error *error) {
  return REFUSE(error, "the %s of %d bytes is damaged; make it again with %s", format->name,
                (int)bytes_left(&value), format->maker);
}

Status envelope_open(Bytes value, const Format *format, Host *host, Bytes *content, Error *error) {
  size_t length = bytes_left(&value);
  if (length < MAGIC_BYTES || memcmp(value.at, format->magic, MAGIC_BYTES) != 0)
    return REFUSE(error, "a BLOB of %d bytes is not a %s; pass the BLOB that %s returns",
                  (int)length, format->name, format->maker);
  if (length > MAGIC_BYTES && value.at[MAGIC_BYTES] > format->version)
    return REFUSE(error,
                  "the %s has format version %d, and this build reads up to %d; load a "
                  "later max_profit",
                  format->name, value.at[MAGIC_BYTES], format->version);
  if (length < ENVELOPE_BYTES || value.at[MAGIC_BYTES] == 0)
    return refuse_damaged(format, value, error);
  uint64_t sum = 0;
  *content = (Bytes){value.at + MAGIC_BYTES + 1, value.end - WORD_BYTES};
  TRY(checksum((Bytes){value.at, content->end}, host, &sum));
  return sum == word_at(content->end) ? STATUS_OK : refuse_damaged(format, value, error);
}
