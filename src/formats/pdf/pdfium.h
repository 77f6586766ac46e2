#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace pandect {

/// PDFium's C functions, called by name. Natively it is a shared library. In JavaScript it is a WebAssembly module
/// with a memory of its own, so nothing but numbers and copies may pass.
class Pdfium {
public:
    /// Any of PDFium's pointers, which only PDFium may follow.
    using Handle = struct Opaque*;
    using Owned = std::unique_ptr<Opaque, std::function<void(Handle)>>;
    /// Where a function is to write.
    using Out = std::span<std::byte>;

    template <typename Value>
    static Out out(Value& value) {
        return std::as_writable_bytes(std::span(&value, 1));
    }

    virtual ~Pdfium() = default;

    /// A copy that PDFium can point to, with a zero byte after it.
    virtual Owned lend(std::string_view bytes) = 0;
    virtual std::string copy_of(Handle start, std::size_t size) = 0;

    /// Each argument must have the type that PDFium's header gives it: a whole number, a `Handle` or an `Out`.
    template <typename Result = int, typename... Arguments>
    Result call(const char* name, Arguments... arguments) {
#ifdef __EMSCRIPTEN__
        const double result = call_across(name, std::array<Argument, sizeof...(Arguments)>{argument(arguments)...});
        if constexpr (std::is_pointer_v<Result>) {
            return reinterpret_cast<Result>(static_cast<std::uintptr_t>(result));
        } else if constexpr (std::is_integral_v<Result>) {
            return static_cast<Result>(static_cast<std::int64_t>(result));
        } else {
            return static_cast<Result>(result);
        }
#else
        return reinterpret_cast<Result (*)(decltype(argument(arguments))...)>(find(name))(argument(arguments)...);
#endif
    }

    /// For a handle that the function `closer` ends.
    Owned own(Handle handle, const char* closer) {
        return {handle, [this, closer](Handle open) { call<void>(closer, open); }};
    }

protected:
#ifdef __EMSCRIPTEN__
    struct Argument {
        std::intptr_t number;
        std::size_t out_size;
    };

    virtual double call_across(const char* name, std::span<const Argument> arguments) = 0;

    static Argument argument(Out out) { return {reinterpret_cast<std::intptr_t>(out.data()), out.size()}; }
    static Argument argument(Handle handle) { return {reinterpret_cast<std::intptr_t>(handle), 0}; }
    static Argument argument(std::integral auto number) { return {static_cast<std::intptr_t>(number), 0}; }
#else
    virtual void* find(const char* name) = 0;

    static void* argument(Out out) { return out.data(); }
    static Handle argument(Handle handle) { return handle; }
    static auto argument(std::integral auto number) { return number; }
#endif
};

}  // namespace pandect
