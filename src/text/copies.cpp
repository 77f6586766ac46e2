#include "text/copies.h"

#include <algorithm>
#include <unordered_map>

#include "base/radix_sort.h"
#include "text/sketch.h"

namespace pandect {
namespace {

/// A phrase that more different texts share is boilerplate. So the many documents made from one form are not taken
/// for drafts, and no text has more than a fixed number of others to be compared with.
constexpr std::uint8_t most_versions = 32;
constexpr std::size_t most_particulars = 64;

// The shares of all their phrases, and of their particulars, that two drafts have in common.
constexpr double least_shared_phrases = 0.32;
constexpr double least_shared_particulars = 0.18;

/// Each group's root is its earliest member.
class Unions {
public:
    explicit Unions(std::size_t size) : parents_(first_ids(size)) {}

    Id root(Id row) {
        while (parents_[row] != row) row = parents_[row] = parents_[parents_[row]];
        return row;
    }

    void join(Id one, Id other) {
        const Id first = root(one);
        const Id second = root(other);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    Ids parents_;
};

/// For each of `rows`, a sample of its phrases that are not boilerplate.
IdLists find_particulars(std::span<const Sketch> sketches, IdSpan rows) {
    std::size_t phrases = 0;
    for (const Id row : rows) phrases += sketches[row].phrases.size();
    // Phrases that share a cell add up, which at this size rarely makes one look common.
    std::vector<std::uint8_t> holders(std::bit_ceil(2 * phrases + 1));
    const auto holders_of = [&](Id phrase) -> std::uint8_t& { return holders[phrase & (holders.size() - 1)]; };
    for (const Id row : rows) {
        for (const Id phrase : sketches[row].phrases) holders_of(phrase) += holders_of(phrase) <= most_versions ? 1 : 0;
    }
    IdLists particulars;
    for (const Id row : rows) {
        Ids own;
        for (const Id phrase : sketches[row].phrases) {
            if (own.size() < most_particulars && holders_of(phrase) <= most_versions) own.push_back(phrase);
        }
        particulars.push_back(own);
    }
    return particulars;
}

/// For each of `rows`, the earlier ones that it is a draft of.
std::vector<Ids> find_drafts(std::span<const Sketch> sketches, IdSpan rows, const Workers& workers) {
    const IdLists particulars = find_particulars(sketches, rows);
    std::vector<std::pair<Id, Id>> postings;
    for (Id at = 0; at < rows.size(); ++at) {
        for (const Id phrase : particulars[at]) postings.emplace_back(phrase, at);
    }
    radix_sort(postings, [](const std::pair<Id, Id>& posting) { return posting.first; });
    std::vector<Ids> earlier(rows.size());
    for (std::size_t posting = 0, first = 0; posting < postings.size(); ++posting) {
        if (postings[posting].first != postings[first].first) first = posting;
        for (std::size_t other = first; other < posting; ++other)
            earlier[postings[posting].second].push_back(postings[other].second);
    }

    workers.for_each("Comparing drafts", rows.size(), [&](std::size_t at, unsigned) {
        sort_unique(earlier[at]);
        std::erase_if(earlier[at], [&](Id other) {
            return resemblance(particulars[at], particulars[other], most_particulars) < least_shared_particulars ||
                   resemblance(sketches[rows[at]].phrases, sketches[rows[other]].phrases, Sketch::most_phrases) <
                       least_shared_phrases;
        });
        for (Id& other : earlier[at]) other = rows[other];
    });
    return earlier;
}

}  // namespace

CopyGroups CopyGroups::find(Inputs texts, const Workers& workers) {
    std::vector<Sketch> sketches(texts.size());
    workers.for_each("Looking for copies", texts.size(),
                     [&](std::size_t row, unsigned) { sketches[row] = Sketch::of(texts[row]); });

    Unions unions(texts.size());
    Ids different;
    std::unordered_map<std::uint64_t, Id> first_with;
    for (Id row = 0; row < texts.size(); ++row) {
        const auto [first, is_new] = first_with.emplace(sketches[row].whole, row);
        if (is_new) different.push_back(row);
        unions.join(first->second, row);
    }
    for (std::size_t at = 0; const Ids& drafts : find_drafts(sketches, different, workers)) {
        for (const Id draft : drafts) unions.join(draft, different[at]);
        ++at;
    }

    CopyGroups groups;
    for (Id row = 0; row < texts.size(); ++row) groups.firsts_.push_back(unions.root(row));
    return groups;
}

Ids CopyGroups::firsts_among(IdSpan rows) const {
    Ids firsts;
    std::ranges::copy_if(rows, std::back_inserter(firsts), [&](Id row) { return is_first(row); });
    return firsts;
}

Ids CopyGroups::outside(IdSpan rows, IdSpan firsts) const {
    Ids rest;
    std::ranges::copy_if(rows, std::back_inserter(rest),
                         [&](Id row) { return !std::ranges::binary_search(firsts, first_of(row)); });
    return rest;
}

IdLists CopyGroups::members(std::size_t documents) const {
    std::vector<Ids> groups(documents);
    for (Id row = 0; row < documents; ++row) groups[first_of(row)].push_back(row);
    std::erase(groups, Ids());
    return flatten(groups);
}

CopyGroups CopyGroups::select(IdSpan rows) const {
    CopyGroups some;
    std::unordered_map<Id, Id> places;
    for (const Id row : rows) some.firsts_.push_back(places.emplace(first_of(row), some.firsts_.size()).first->second);
    return some;
}

}  // namespace pandect
