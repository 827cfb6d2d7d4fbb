/* The checksum of stored values, written again from docs/formats.md. */
#ifndef CHECKSUM_H
#define CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t little_endian(const uint8_t *bytes, size_t count) {
  uint64_t word = 0;
  for (size_t i = 0; i < count && i < 8; i++)
    word |= (uint64_t)bytes[i] << 8 * i;
  return word;
}

static inline uint64_t checksum(const uint8_t *bytes, size_t count) {
  uint64_t sum = count;
  for (size_t i = 0; i <= count; i += 8) {
    sum = (sum ^ little_endian(bytes + i, count - i)) * UINT64_C(0x9E3779B97F4A7C15);
    sum ^= sum >> 32;
  }
  return sum;
}

#endif
