#pragma once

#include <type_traits>
#include <vector>

#include "base/wire.h"
#include "base/workers.h"

namespace pandect {

/// Copies of the program that share no memory, such as a page's workers. All run the same training, and so come to the
/// same calls of `share` in the same order.
class Team {
public:
    virtual ~Team() = default;

    /// Has other members carry out `order`. Before that, and once they are dismissed, the size is 1.
    virtual void enlist(ByteView order) = 0;
    virtual void dismiss() = 0;

    virtual unsigned size() const = 0;
    virtual unsigned own_place() const = 0;

    /// Waits until every member has called it, and gives what each has brought. Its own entry may be empty.
    /// If another member has failed, it gives nothing, and the team is dismissed.
    virtual std::vector<Bytes> exchange(ByteView own) = 0;
};

/// Each member's jobs. They are dealt back and forth, which is even where they come in order of size.
inline std::vector<std::vector<std::size_t>> deal_jobs(std::size_t count, std::size_t members) {
    std::vector<std::vector<std::size_t>> hands(members);
    for (std::size_t job = 0; job < count; ++job) {
        const std::size_t step = job % (2 * members);
        hands[step < members ? step : 2 * members - 1 - step].push_back(job);
    }
    return hands;
}

/// The result of `job(index, worker)` for each index below `count`. Each member of a team does only its part.
template <typename Job>
auto share(const Workers& workers, std::string_view stage, std::size_t count, const Job& job) {
    std::vector<std::invoke_result_t<Job, std::size_t, unsigned>> results(count);
    const auto do_jobs = [&](std::span<const std::size_t> jobs) {
        workers.for_each(stage, jobs.size(),
                         [&](std::size_t at, unsigned worker) { results[jobs[at]] = job(jobs[at], worker); });
    };
    Team* const team = workers.team;
    const unsigned members = team == nullptr ? 1 : team->size();
    const unsigned own = members == 1 ? 0 : team->own_place();
    const std::vector<std::vector<std::size_t>> hands = deal_jobs(count, members);
    do_jobs(hands[own]);
    if (members == 1) return results;

    Bytes brought;
    for (const std::size_t at : hands[own]) wire::put(brought, results[at]);
    const std::vector<Bytes> all = team->exchange(brought);
    for (unsigned place = 0; place < members; ++place) {
        if (place == own) continue;
        if (all.empty()) {
            do_jobs(hands[place]);
            continue;
        }
        ByteView unread = all[place];
        for (const std::size_t at : hands[place]) wire::take(unread, results[at]);
    }
    return results;
}

}  // namespace pandect
