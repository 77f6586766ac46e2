#pragma once

#include "find/issue.h"
#include "find/pile.h"

namespace pandect {

/// What is known of a document. A relevant passage outranks a verdict that the whole is not.
enum class Outcome : std::uint8_t { open, clear, found };

/// The rulings of an issue that still stand, set beside a pile.
class Tally {
public:
    struct Judged {
        Id document;
        Stretch passage;
        bool is_relevant;
    };

    struct Find {
        Id document;
        std::vector<Stretch> passages;  ///< In the text's order. None if only the whole was judged.
        std::uint32_t after_reading;    ///< How many passages had been judged by then.
    };

    Tally(const Pile& pile, const Issue& issue);

    /// A document that has left the pile keeps its outcome, so that removing it cannot flatter a sample.
    Outcome outcome_of(const std::string& key) const;

    /// These two are in the order of the rulings, and only of documents in the pile.
    std::span<const Judged> judged() const { return judged_; }
    std::span<const Find> finds() const { return finds_; }

private:
    std::unordered_map<std::string, Outcome> outcomes_;
    std::vector<Judged> judged_;
    std::vector<Find> finds_;
};

}  // namespace pandect
