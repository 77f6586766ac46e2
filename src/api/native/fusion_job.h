#pragma once

#include "api/native/training_files.h"

namespace pandect::api {

/// Fits a transformer's fusion with another sparse model, or a later version of one, and trains nothing.
struct FusionJob {
    std::string transformer;
    std::string sparse;
    TrainingFiles dev;  ///< Its `data` are the documents to fit on.
    std::string out;

    void run(const Caller& caller) const;
};

}  // namespace pandect::api
