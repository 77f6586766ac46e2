#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace pandect {

/// A failure that the user can mend. Its message is one line, and is shown as it is.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The request itself is wrong, whatever the documents hold.
class Misuse : public Error {
public:
    using Error::Error;
};

/// How a message names an option. Each front end has `respell_options` put its own spelling there.
inline std::string option_name(std::string_view name) { return "⟨" + std::string(name) + "⟩"; }

/// Runs `action`, and puts `place`, unless that is empty, in front of any Error that it throws.
template <typename Action>
auto at_place(std::string_view place, Action&& action) {
    try {
        return action();
    } catch (const Error& error) {
        if (place.empty()) throw;
        throw Error(std::string(place) + ": " + error.what());
    }
}

/// Guards a reader of stored models: a file can pass its checksum and still contradict itself.
inline void require_intact(bool holds, std::string_view part) {
    if (!holds) throw Error("the model is damaged (" + std::string(part) + ")");
}

}  // namespace pandect
