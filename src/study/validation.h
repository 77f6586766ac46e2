#pragma once

#include "study/plan.h"

namespace pandect::study {

/// One candidate's answers for documents that it did not learn from.
struct Validation {
    std::vector<std::vector<HeldOut>> parts;  ///< One for each fold, or one for dev.
    std::string failure;

    Json figures() const;
    std::vector<HeldOut> pooled() const;
};

/// Trains each candidate on each fold, vocabulary included, or once for the dev documents. They share the threads.
std::vector<Validation> validate(std::span<const Candidate> candidates, const Bench& bench);

/// Validates every candidate, saving as it goes, and returns the figures of each in order.
Json search_settings(const RunPlan& plan, const Bench& bench);

/// Runs `action`, and returns why it failed, in the caller's terms, or nothing.
std::string failure_of(const api::Caller& caller, const std::function<void()>& action);

}  // namespace pandect::study
