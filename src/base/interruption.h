#pragma once

#include <functional>

namespace pandect {

/// While it lives, long work on this thread, and on the workers that it starts, calls `check` every moment or so.
/// That may throw to end the work. It is called from several threads at once.
class Interruptible {
public:
    using Check = std::function<void()>;

    explicit Interruptible(const Check* check);
    ~Interruptible();
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;

    /// Null if this thread has none.
    static const Check* current();

private:
    const Check* outer_;
};

/// For a loop that can run for seconds.
void allow_interruption();

}  // namespace pandect
