#include "engine_check.hpp"

#include <future>
#include <stdexcept>
#include <stop_token>

#include "gomoku/client/wording.hpp"

#include "interruption.hpp"

namespace gomoku::client {

void check_engine(const EngineSpec& spec, const Settings& settings) {
    using EngineFailure = engine::ExternalEngineFailure;
    if (spec.engine.empty()) return;
    try {
        if (settings.seats != 2) throw EngineFailure(EngineFailure::Kind::three_seats);
        engine::ExternalEngine external(spec.engine, spec.on_dialogue);
        std::stop_source stop;
        auto checked = std::async(
            std::launch::async, [&] { external.check_rules(settings.rules(), stop.get_token()); });
        while (checked.wait_for(Millis{50}) != std::future_status::ready) {
            if (interruption != 0) stop.request_stop();
        }
        checked.get();
    } catch (const EngineFailure& failure) {
        throw std::runtime_error(engine_refusal(failure).message);
    }
}

}  // namespace gomoku::client
