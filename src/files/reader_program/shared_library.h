#pragma once

#include <dlfcn.h>

#include <string>
#include <unordered_map>

#include "base/error.h"

namespace pandect {

/// A C library that is loaded only when a file needs it, and stays.
class SharedLibrary {
public:
    explicit SharedLibrary(const std::string& path) : handle_(dlopen(path.c_str(), RTLD_NOW)) {}

    explicit operator bool() const { return handle_ != nullptr; }

    /// `name` must be a literal.
    void* find(const char* name) {
        void*& function = functions_[name];
        if (function == nullptr) function = dlsym(handle_, name);
        if (function == nullptr) throw Error(std::string("a library is too old to have ") + name);
        return function;
    }

    template <typename Result, typename... Arguments>
    Result call(const char* name, Arguments... arguments) {
        return reinterpret_cast<Result (*)(Arguments...)>(find(name))(arguments...);
    }

private:
    void* handle_;
    std::unordered_map<const char*, void*> functions_;
};

}  // namespace pandect
