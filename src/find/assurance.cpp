#include "find/assurance.h"

#include "base/strings.h"

namespace pandect {
namespace {

std::string percent_of(std::uint32_t percent) { return std::to_string(percent) + '%'; }

std::string claim_of(const Bound& bound, std::size_t found) {
    const std::string so_far = found == 0
                                   ? "No relevant document was found. "
                                   : counted(found, "relevant document") + (found == 1 ? " was" : " were") + " found. ";
    if (bound.others == 0) return so_far + "No document that this statement covers was left unchecked.";
    const std::string how_many = bound.missed == 0 ? "none" : "at most " + with_commas(bound.missed);
    return so_far + "With " + percent_of(bound.confidence) + " confidence, " + how_many + " of the other " +
           counted(bound.others, "document") + (bound.missed > 1 ? " are" : " is") + " relevant" +
           (bound.recall ? ", so at least " + percent_of(*bound.recall) + " were found." : ".");
}

std::string reservations_of(const Assurance& assurance, const Bound& bound) {
    std::string text;
    if (const std::size_t count = assurance.uncovered.size(); count > 0) {
        text = " This does not cover " + counted(count, "file") + (count == 1 ? " that was" : " that were") +
               " not read whole, or not among those that the sample was drawn from.";
        if (bound.worst_recall) {
            text += std::string(count == 1 ? " If it is" : " If all of them are") +
                    " relevant, the share found is at least " + percent_of(*bound.worst_recall) + '.';
        }
    }
    if (assurance.removed > 0)
        text += " It leaves out " + counted(assurance.removed, "document") + " removed since the sample was drawn.";
    return text;
}

}  // namespace

SampleProgress::SampleProgress(const Sample& sample, const Tally& tally) : drawn(drawn_keys(sample)) {
    for (const std::string& key : drawn) {
        const Outcome outcome = tally.outcome_of(key);
        if (outcome == Outcome::open) left.push_back(key);
        relevant += outcome == Outcome::found ? 1 : 0;
    }
}

Assurance::Assurance(const Pile& pile, const Issue& issue, const Tally& tally) {
    const Sample* last = issue.samples.empty() ? nullptr : &issue.samples.back();
    std::uint32_t others = 0;
    bool is_any_whole = false;
    for (Id document = 0; document < pile.size(); ++document) {
        const Source& source = pile[document];
        const Outcome outcome = tally.outcome_of(source.key);
        std::string cause = source.shortfall();
        is_any_whole |= cause.empty();
        if (outcome == Outcome::found) continue;
        const bool is_open = cause.empty() && outcome == Outcome::open;
        if (is_open && last != nullptr && !std::ranges::binary_search(last->among, source.key))
            cause = "it was not among the documents that the sample was drawn from";
        if (!cause.empty())
            uncovered.push_back({document, std::move(cause)});
        else if (is_open)
            ++others;
    }
    if (last != nullptr) sample.emplace(*last, tally);

    std::uint32_t missed = 0;
    const auto withhold = [&](const std::string& cause) {
        statement = "Nothing can be said yet of what was missed: " + cause;
    };
    if (!is_any_whole) {
        withhold("no document has been read whole.");
        return;
    }
    if (last == nullptr && others > 0) {
        withhold("no random sample has been drawn.");
        return;
    }
    if (last != nullptr) {
        std::uint32_t found_among = 0;
        for (const std::string& key : last->among) {
            found_among += tally.outcome_of(key) == Outcome::found ? 1 : 0;
            removed += pile.find(key) == no_id ? 1 : 0;
        }
        if (others > 0 && !sample->left.empty()) {
            withhold("of the sample's " + counted(last->size, "document") + ", " + with_commas(sample->left.size()) +
                     (sample->left.size() == 1 ? " is" : " are") + " still to be checked.");
            return;
        }
        // The bound is on all that were relevant when the sample was drawn, so each later find comes off it.
        const std::uint32_t most =
            sample->relevant + most_missed(static_cast<std::uint32_t>(last->among.size()), last->size, sample->relevant,
                                           issue.samples.size() - 1);
        if (others > 0 && found_among > most) {
            withhold(
                "more documents have been found since the sample than it allowed for, so it was misleading. Draw "
                "another.");
            return;
        }
        missed = std::min(most - found_among, others);
    }
    const std::size_t found = tally.finds().size();
    bound = {others == 0 ? 100 : confidence_of(issue.samples.size() - 1), others, missed, least_recall(found, missed),
             least_recall(found, missed + uncovered.size())};
    statement = claim_of(*bound, found) + reservations_of(*this, *bound);
}

}  // namespace pandect
