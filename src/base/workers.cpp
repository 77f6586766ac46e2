#include "base/workers.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/interruption.h"

namespace pandect {

void Workers::for_each(std::string_view stage, std::size_t count,
                       const std::function<void(std::size_t, unsigned)>& job) const {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t done = 0;
    std::size_t failed_at = count;
    std::exception_ptr failure;

    const auto work = [&, check = Interruptible::current()](unsigned worker) {
        const Interruptible as_the_caller(check);
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                allow_interruption();
                job(index, worker);
                if (!on_progress || stage.empty()) continue;
                const std::scoped_lock lock(mutex);
                on_progress(stage, ++done, count);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                next = count;
                if (index < failed_at) {
                    failed_at = index;
                    failure = std::current_exception();
                }
            }
        }
    };

    std::vector<std::thread> helpers;
    for (unsigned worker = 1; worker < std::min<std::size_t>(threads, count); ++worker) {
        helpers.emplace_back(work, worker);
    }
    work(0);
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace pandect
