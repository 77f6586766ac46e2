#pragma once

#include "methods/method.h"

namespace pandect {

/// A first stage chosen for the corpus, whose best labels a small network re-ranks. The network also weighs the
/// labels' names, partners and relatives, so it can find a label that no training document has.
Fitted train_auto(const TrainingSet& data, const Settings& settings, const Workers& workers);
/// Those of its first stages.
OptionTable auto_options(const Settings& settings);
std::unique_ptr<Scorer> load_auto(ByteView bytes, const Schema& schema);
/// With the first stage that `accelerate` gives, unless that is empty.
std::unique_ptr<Scorer> load_auto_with(ByteView bytes, const Schema& schema, const Accelerator& accelerate);

}  // namespace pandect
