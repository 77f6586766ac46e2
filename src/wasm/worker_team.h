#pragma once

#include "api/teamwork.h"
#include "wasm/buffer.h"

/// Suspends the module until the promise that JavaScript has left in `awaited` is settled.
extern "C" void pandect_wait_for_team();

namespace pandect {

/// The workers that web/lib/team.ts links. Waiting needs a call that began in `pandect_run_task`.
class WorkerTeam final : public Team {
public:
    WorkerTeam(emscripten::val link, unsigned place) : link_(std::move(link)), place_(place) {}

    void enlist(ByteView order) override { wait_for("enlist", order); }
    void dismiss() override { link_.call<void>("dismiss"); }
    unsigned size() const override { return link_["size"].as<unsigned>(); }
    unsigned own_place() const override { return place_; }

    std::vector<Bytes> exchange(ByteView own) override {
        wait_for("exchange", own);
        const emscripten::val brought = link_.call<emscripten::val>("take");
        std::vector<Bytes> all(brought["length"].as<std::size_t>());
        for (std::size_t place = 0; place < all.size(); ++place) {
            all[place].resize(brought[place]["length"].as<std::size_t>());
            view_of(all[place]).call<void>("set", brought[place]);
        }
        return all;
    }

private:
    void wait_for(const char* step, ByteView bytes) {
        link_.call<void>(step, view_of(bytes));
        pandect_wait_for_team();
    }

    emscripten::val link_;
    unsigned place_;
};

}  // namespace pandect
