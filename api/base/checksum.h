#pragma once

#include <stdint.h>
#include <zlib.h>

#include "api/base/bytes.h"

/* Continues a CRC-32, which starts at 0. Empty bytes never reach zlib, because their pointer may be
 * NULL, and zlib would then start the checksum again. */
static inline uint32_t checksum_add(uint32_t checksum, Bytes bytes) {
    return bytes.size == 0 ? checksum
                           : (uint32_t)crc32_z(checksum, (const Bytef *)bytes.data, bytes.size);
}
