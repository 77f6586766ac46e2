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

/// Runs `action`, and puts `place` in front of any Error that it throws.
template <typename Action>
auto at_place(std::string_view place, Action&& action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error(std::string(place) + ": " + error.what());
    }
}

/// Guards a reader of stored models: a file can pass its checksum and still contradict itself.
inline void require_intact(bool holds, std::string_view part) {
    if (!holds) throw Error("the model is damaged (" + std::string(part) + ")");
}

}  // namespace pandect
