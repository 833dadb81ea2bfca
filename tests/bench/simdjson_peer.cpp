// simdjson On-Demand in, std::to_chars out.
#include <charconv>
#include <cstdlib>
#include <simdjson.h>
#include <vector>

extern "C" {
#include "solvers/reactor/sweep.h"
#include "tests/bench/peer.h"
}

char *answer_with_simdjson(const char *body, size_t size, size_t *answer_size) {
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document request = parser.iterate(body, size, size + BODY_PADDING);
    Reactor reactor{};
    reactor.size = int32_t(int64_t(request["size"]));
    std::vector<Activation> activations;
    for (simdjson::ondemand::object item : request["activations"]) {
        auto member = [&](const char *name) { return int32_t(int64_t(item[name])); };
        activations.push_back(
            {{member("x"), member("y"), member("z")}, member("radius"), member("energy")});
    }
    reactor.activations = {activations.data(), activations.size(), activations.size()};

    Memory memory{};
    Fault fault;
    Sweep sweep;
    if (!sweep_start(&sweep, &reactor, &memory, &fault)) {
        abort();
    }
    size_t room = size_t(3) * reactor.size * reactor.size * 12 + 2;
    char *text = static_cast<char *>(malloc(room));
    char *at = text;
    const int64_t *values = nullptr;
    while (size_t count = sweep_next(&sweep, &values)) {
        for (size_t i = 0; i < count; i++) {
            *at++ = ',';
            at = std::to_chars(at, text + room, values[i]).ptr;
        }
    }
    *text = '[';
    *at++ = ']';
    *answer_size = at - text;
    memory_release(&memory);
    return text;
}
