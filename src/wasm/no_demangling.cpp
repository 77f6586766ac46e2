// Emscripten spells out an exception's type beside its message. Nobody reads that, and the demangler is 50 kB of code.
#include <cstddef>

extern "C" char* __cxa_demangle(const char*, char*, std::size_t*, int* status) {
    constexpr int not_a_mangled_name = -2;
    if (status != nullptr) *status = not_a_mangled_name;
    return nullptr;
}
