#pragma once

#include <type_traits>
#include <vector>

#include "base/error.h"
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
    virtual std::vector<Bytes> exchange(ByteView own) = 0;

    /// Jobs are dealt back and forth, which is even where they come in order of size.
    unsigned place_for(std::size_t job) const {
        const auto step = static_cast<unsigned>(job % (std::size_t{2} * size()));
        return step < size() ? step : 2 * size() - 1 - step;
    }
};

/// The result of `job(index, worker)` for each index below `count`. Each member of a team does only its part.
template <typename Job>
auto share(const Workers& workers, std::string_view stage, std::size_t count, const Job& job) {
    std::vector<std::invoke_result_t<Job, std::size_t, unsigned>> results(count);
    Team* const team = workers.team;
    if (team == nullptr || team->size() == 1) {
        workers.for_each(stage, count, [&](std::size_t at, unsigned worker) { results[at] = job(at, worker); });
        return results;
    }
    std::vector<std::size_t> own;
    for (std::size_t at = 0; at < count; ++at) {
        if (team->place_for(at) == team->own_place()) own.push_back(at);
    }
    try {
        workers.for_each(stage, own.size(),
                         [&](std::size_t at, unsigned worker) { results[own[at]] = job(own[at], worker); });
    } catch (const Error& error) {
        // A caller that recovered from it would fall out of step with the others.
        throw std::runtime_error(error.what());
    }
    Bytes brought;
    for (const std::size_t at : own) wire::put(brought, results[at]);
    const std::vector<Bytes> all = team->exchange(brought);
    std::vector<ByteView> unread(all.begin(), all.end());
    for (std::size_t at = 0; at < count; ++at) {
        if (const unsigned place = team->place_for(at); place != team->own_place())
            wire::take(unread[place], results[at]);
    }
    return results;
}

}  // namespace pandect
