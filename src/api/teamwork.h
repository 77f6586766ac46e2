#pragma once

#include "api/examples.h"
#include "base/team.h"
#include "model/training.h"

namespace pandect::api {

/// `train_model`, with the caller's team if it has one and the work is worth sharing. The result is the same.
TrainedModel train_together(const Examples& examples, const TrainingOptions& options, const Workers& workers);

/// What every other member does with the bytes of the order that it is sent.
void carry_out(ByteView bytes, Team& team);

}  // namespace pandect::api
