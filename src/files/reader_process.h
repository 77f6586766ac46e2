#pragma once

#include <sys/types.h>

#include <atomic>

#include "files/reader_channel.h"

namespace pandect {

/// Has another process read each file, so that a parser that crashes, hangs or fills the memory costs only that file.
/// The process starts when it is first needed, and again after any such end.
class ReaderProcess {
public:
    /// `is_cancelled` ends the wait for a file.
    explicit ReaderProcess(const std::atomic<bool>& is_cancelled) : is_cancelled_(is_cancelled) {}
    ~ReaderProcess() { stop(); }
    ReaderProcess(const ReaderProcess&) = delete;
    ReaderProcess& operator=(const ReaderProcess&) = delete;

    /// As `read_file` does. Each part can be unpacked once.
    FileReading read(std::string_view bytes, const ReaderRequest& request, const std::function<void(double)>& on_share);

private:
    void start();
    void stop();
    void await_answer(double seconds) const;

    const std::atomic<bool>& is_cancelled_;
    pid_t process_ = 0;
    int descriptor_ = -1;
};

}  // namespace pandect
