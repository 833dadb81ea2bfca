#include "api/builtin/seed.h"

#include <nettle/hmac.h>

#include "api/base/message.h"
#include "api/base/quote.h"
#include "solvers/core/generate.h"

bool seed_of_digits(Bytes digits, Seed *seed) {
    bool fits = all_digits(digits);
    *seed = 0;
    for (size_t i = 0; i < digits.size && fits; i++) {
        fits = !__builtin_mul_overflow(*seed, 10U, seed) &&
               !__builtin_add_overflow(*seed, (unsigned)(digits.data[i] - '0'), seed);
    }
    return fits;
}

bool seed_parse(const char *text, Seed *seed, Fault *fault) {
    if (text && strcmp(text, PUBLIC_SEED_NAME) == 0) {
        *seed = PUBLIC_SEED;
        return true;
    }
    if (text && seed_of_digits(bytes_of(text), seed)) {
        return true;
    }
    return fault_set(
        fault, FAULT_BAD_PARAMETER,
        "seed is %s; it must be a whole number from 0 to 2^128 - 1, or " PUBLIC_SEED_NAME,
        text ? quote(bytes_of(text)).text : "missing");
}

SeedText seed_text(Seed seed) {
    SeedText digits = {""};
    size_t count = 1;
    for (Seed rest = seed / 10; rest > 0; rest /= 10) {
        count++;
    }
    for (; count > 0; seed /= 10) {
        digits.text[--count] = (char)('0' + (int)(seed % 10));
    }
    return digits;
}

/* The first eight bytes, most significant first, of HMAC-SHA256 with the seed's digits as its key.
 */
static uint64_t keyed_hash(Seed seed, const char *text) {
    SeedText key = seed_text(seed);
    struct hmac_sha256_ctx context;
    uint8_t digest[SHA256_DIGEST_SIZE];
    hmac_sha256_set_key(&context, strlen(key.text), (const uint8_t *)key.text);
    hmac_sha256_update(&context, strlen(text), (const uint8_t *)text);
    hmac_sha256_digest(&context, sizeof digest, digest);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof hash; i++) {
        hash = hash << 8 | digest[i];
    }
    return hash;
}

void *test_of_seed(const Problem *problem, int number, Seed seed, Memory *memory, Fault *fault) {
    if (seed <= UINT64_MAX) {
        return generate_test(problem, number, FIRST_EDITION, test_random((uint64_t)seed, number),
                             memory, fault);
    }
    Random random = {keyed_hash(seed, message("%s %d", problem->name, number).text)};
    return generate_test(problem, number, SECOND_EDITION, random, memory, fault);
}

uint64_t profile_seed(Seed seed) {
    return seed <= UINT64_MAX ? (uint64_t)seed : keyed_hash(seed, "profile");
}
