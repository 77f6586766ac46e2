#pragma once

#include "api/caller.h"
#include "model/training.h"

namespace pandect::api {

struct MethodInfo {
    std::string_view name;
    std::string_view summary;
    bool is_network;  ///< PyTorch trains it: see native/network_job.h.
    OptionTable options;
};

/// Every method with its options. A front end offers just what it finds here.
const std::vector<MethodInfo>& methods();

/// In any case. Throws with the names to choose from.
const MethodInfo& method_called(std::string_view name);

/// The same, as a JSON list.
std::string methods_json();

/// Throws unless some method has each of the options, and allows its value.
void check_settings(const Settings& settings);

/// Those of the settings that this method has.
Settings settings_for(const MethodInfo& method, Settings settings);

/// The same, but it throws at a value that the method does not allow, and warns of the options that it lacks.
Settings checked_settings(const MethodInfo& method, const Settings& settings, const Caller& caller);

/// For a method of the core.
TrainingOptions training_options(std::string_view method, const Settings& settings, const ExcludedWords& excluded);

/// Turns a size such as "5MB", "1.5 mb" or "64KiB" into bytes.
std::size_t parse_max_size(std::string_view text);

}  // namespace pandect::api
