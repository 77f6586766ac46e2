#pragma once

#include "api/native/finding.h"

namespace pandect::cli {

/// Such as "lease.pdf, page 3".
std::string place_line(const api::Placed& hit);

/// Asks the user about one passage after another, or about the documents of an unfinished sample, until they stop.
/// Each answer is saved at once.
void review(api::Finder& finder, api::IssueFile& file, const api::Caller& caller);

}  // namespace pandect::cli
