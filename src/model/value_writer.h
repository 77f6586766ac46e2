#pragma once

#include <cstddef>
#include <string_view>

namespace pandect {

/// Builds nested values as they are named, so that one description of a result serves JSON and Python alike.
/// Each is put under `key` in the open object. With no key, it goes at the end of the open list.
class ValueWriter {
public:
    /// A key is a literal, which a writer may know again by its address.
    using Key = const char*;

    virtual ~ValueWriter() = default;

    virtual void open_object(Key key) = 0;
    virtual void open_list(Key key) = 0;
    virtual void close() = 0;

    virtual void text(Key key, std::string_view value) = 0;
    virtual void number(Key key, double value) = 0;
    virtual void count(Key key, std::size_t value) = 0;
    virtual void flag(Key key, bool value) = 0;
};

}  // namespace pandect
