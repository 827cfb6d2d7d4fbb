/* Numbers as bytes that read the same on every platform. */
#pragma once

#include "base.h"

#define WORD_BYTES 8
#define MOST_VARINT_BYTES 10

/* The put functions return the end of what they wrote. A word has its least byte first. */
PER_ROW uint8_t *put_word(uint8_t *out, uint64_t word) {
  UNROLLED
  for (int i = 0; i < WORD_BYTES; i++)
    out[i] = (uint8_t)(word >> 8 * i);
  return out + WORD_BYTES;
}

/* Written out, since that is the form that compilers turn into one load. */
PER_ROW uint64_t word_at(const uint8_t *b) {
  return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
         (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* Seven bits to a byte, the least first; the top bit says that more follow. */
PER_ROW uint8_t *put_varint(uint8_t *out, uint64_t value) {
  for (; value >= 0x80; value >>= 7)
    *out++ = (uint8_t)(value | 0x80);
  *out++ = (uint8_t)value;
  return out;
}

/* Bytes that are not trusted. The get functions give false rather than read past the end. */
typedef struct {
  const uint8_t *at;
  const uint8_t *end;
} Bytes;

PER_ROW size_t bytes_left(const Bytes *bytes) {
  return (size_t)(bytes->end - bytes->at);
}

PER_ROW bool get_word(Bytes *bytes, uint64_t *word) {
  if (bytes_left(bytes) < WORD_BYTES)
    return false;
  *word = word_at(bytes->at);
  bytes->at += WORD_BYTES;
  return true;
}

PER_ROW bool get_varint(Bytes *bytes, uint64_t *value) {
  *value = 0;
  for (int shift = 0; shift < 64 && bytes_left(bytes); shift += 7) {
    uint8_t byte = *bytes->at++;
    *value |= (uint64_t)(byte & 0x7F) << shift;
    if (byte < 0x80)
      return true;
  }
  return false;
}
