#pragma once

#include "api/classifier.h"
#include "eval/timing.h"

namespace pandect::api {

struct StageTiming {
    std::string_view name;   ///< In JSON.
    std::string_view title;  ///< In a table.
    double median_seconds;   ///< This and the next are for one document at a time, on one thread.
    double p99_seconds;
    double documents_per_second;  ///< For all documents at once, on all the threads.
};

struct TimingOptions {
    std::size_t top = 5;
    unsigned threads = 1;
    double seconds = 0.5;  ///< Each measurement goes through the documents again until it has taken this long.
};

/// Text to features, scoring, and then all of the way from text to labels. A network has only the last.
std::vector<StageTiming> time_stages(const Classifier& classifier, std::span<const CorpusRow> rows,
                                     const TimingOptions& options);

}  // namespace pandect::api
