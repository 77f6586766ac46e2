#pragma once

#include "base/error.h"
#include "base/input_limits.h"
#include "base/interruption.h"
#include "base/options.h"
#include "base/strings.h"
#include "base/workers.h"
#include "formats/corpus_checks.h"
#include "text/unicode.h"

namespace pandect::api {

/// What a front end lends to a call: its threads, and its ways of speaking to the user.
/// Errors, warnings and notes name options by `option_name`, and the front end passes them through `worded`.
struct Caller {
    Workers workers;
    Warn warn = [](const std::string&) {};
    Warn note = [](const std::string&) {};
    SpellOption spell = [](std::string_view name) { return std::string(name); };
    std::string password;  ///< Of PDFs. It is not among the options, which a model's card records.

    std::string worded(std::string_view message) const { return respell_options(message, spell); }

    /// Warns with a file's name in front.
    Warn warn_about(const std::string& place) const {
        return [this, place](const std::string& message) { warn(place.empty() ? message : place + ": " + message); };
    }
};

/// One for each core.
unsigned usual_threads();

inline constexpr unsigned most_threads = 1024;

/// Such as "1.2 MB".
std::string file_size_text(std::size_t bytes);

}  // namespace pandect::api
