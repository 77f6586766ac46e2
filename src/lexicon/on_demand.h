#pragma once

#include <mutex>
#include <optional>

namespace pandect::lexical {

/// Made by the first thread that needs it. Most callers read one language, or none but English.
template <typename Value>
class OnDemand {
public:
    template <typename Make>
    const Value& get(const Make& make) const {
        const std::scoped_lock lock(mutex_);
        if (!value_) value_.emplace(make());
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<Value> value_;
};

}  // namespace pandect::lexical
