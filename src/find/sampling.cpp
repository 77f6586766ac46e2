#include "find/sampling.h"

#include <random>
#include <ranges>

#include "base/error.h"
#include "base/hash.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "eval/hypergeometric.h"
#include "formats/sha256.h"

namespace pandect {

std::uint32_t most_missed(std::uint32_t population, std::uint32_t size, std::uint32_t relevant, std::size_t round) {
    if (relevant > size || size > population)
        throw Misuse("a sample can be no larger than its population, and its relevant documents no more than it");
    return most_unchecked(relevant, size, population - size, risk_of(round) / 100.0);
}

std::optional<std::uint32_t> least_recall(std::size_t found, std::size_t missed) {
    if (found == 0) return std::nullopt;
    return static_cast<std::uint32_t>(std::uint64_t{100} * found / (found + missed));
}

Remainder::Remainder(const Pile& pile, const Issue& issue, const Tally& tally)
    : found_(tally.finds().size()), round_(issue.samples.size()) {
    for (Id document = 0; document < pile.size(); ++document) {
        const Source& source = pile[document];
        if (tally.outcome_of(source.key) == Outcome::open && source.shortfall().empty()) keys_.push_back(source.key);
    }
    std::ranges::sort(keys_);
}

Plan Remainder::plan_of_size(std::uint32_t wanted) const {
    if (keys_.empty()) throw Error("no document is left to draw a sample from");
    if (round_ >= limits::samples) throw Error("the issue has had the limit of " + counted(limits::samples, "sample"));
    if (wanted == 0) throw Misuse("a sample needs at least one document");
    const std::uint32_t drawn = std::min(wanted, size());
    const std::uint32_t missed = most_missed(size(), drawn, 0, round_);
    return {drawn, size(), missed, least_recall(found_, missed), drawn == size() ? 100 : confidence_of(round_)};
}

Plan Remainder::plan_for_missed(std::uint32_t missed) const {
    const auto sizes = std::views::iota(1U, std::max(size(), 1U));
    const auto is_too_small = [&](std::uint32_t own) { return most_missed(size(), own, 0, round_) > missed; };
    return plan_of_size(1 +
                        static_cast<std::uint32_t>(std::ranges::partition_point(sizes, is_too_small) - sizes.begin()));
}

Plan Remainder::plan_for_recall(std::uint32_t percent) const {
    if (percent < 1 || percent > 100) throw Misuse(option_name("recall") + " is a percentage from 1 to 100");
    if (found_ == 0) throw Error("nothing has been found, so there is no share to aim at; give the sample's size");
    return plan_for_missed(static_cast<std::uint32_t>(std::uint64_t{100 - percent} * found_ / percent));
}

Sample Remainder::draw(std::uint32_t wanted, std::string seed) const {
    if (seed.empty()) {
        std::random_device device;
        seed = hex_of(std::uint64_t{device()} << 32 | device());
    }
    return {std::move(seed), plan_of_size(wanted).size, keys_};
}

std::vector<std::string> drawn_keys(const Sample& sample) {
    std::vector<std::pair<std::string, const std::string*>> lots;
    lots.reserve(sample.among.size());
    for (const std::string& key : sample.among) lots.emplace_back(sha256_of(sample.seed + ':' + key), &key);
    std::ranges::partial_sort(lots, lots.begin() + sample.size);
    std::vector<std::string> keys;
    for (const auto& lot : std::span(lots).first(sample.size)) keys.push_back(*lot.second);
    return keys;
}

}  // namespace pandect
