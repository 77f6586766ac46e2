#include <atomic>
#include <chrono>
#include <thread>

#include "python/binding.h"

namespace pandect::python {
namespace {

struct Interrupted {};

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Error& error) {
        const nb::object own = nb::module_::import_("pandect._messages").attr("Error")(to_python(error.what()));
        PyErr_SetObject(own.type().ptr(), own.ptr());
    }
}

}  // namespace

nb::str to_python(std::string_view text) {
    return nb::steal<nb::str>(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

nb::bytes to_bytes(ByteView bytes) { return nb::bytes(bytes.data(), bytes.size()); }
ByteView view_of(const nb::bytes& bytes) { return {static_cast<const std::uint8_t*>(bytes.data()), bytes.size()}; }

void run_released(unsigned threads, const nb::callable& listener, const std::function<void(const api::Caller&)>& work) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds pause(100);
    std::atomic<bool> is_interrupted = false;
    // Python runs its handlers only on the main thread, so the workers wait for word from the one that called.
    const Interruptible::Check check = [&, own = std::this_thread::get_id(), next = Clock::now() + pause]() mutable {
        if (!is_interrupted && std::this_thread::get_id() == own && Clock::now() >= next) {
            const nb::gil_scoped_acquire gil;
            is_interrupted = PyErr_CheckSignals() != 0;
            next = Clock::now() + pause;
        }
        if (is_interrupted) throw Interrupted();
    };
    const auto tell = [&](const char* kind) {
        return [&listener, kind](const std::string& message) {
            const nb::gil_scoped_acquire gil;
            listener(kind, to_python(message));
        };
    };
    try {
        const nb::gil_scoped_release released;
        const Interruptible interruptible(&check);
        const unsigned usable = threads == 0 ? api::usual_threads() : std::min(threads, api::most_threads);
        work({{.threads = usable}, tell("warning"), tell("note")});
    } catch (...) {
        if (!is_interrupted) throw;
    }
    if (is_interrupted) throw nb::python_error();
}

}  // namespace pandect::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): the macro declares it.
    using namespace pandect::python;
    nb::register_exception_translator(translate);
    module.attr("version") = PANDECT_VERSION;
    bind_documents(module);
    bind_reading(module);
    bind_classifier(module);
    bind_training(module);
    bind_learner(module);
    bind_finder(module);
}
