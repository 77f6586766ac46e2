#include "base/interruption.h"

#include <utility>

namespace pandect {
namespace {

thread_local const Interruptible::Check* own_check = nullptr;

}  // namespace

Interruptible::Interruptible(const Check* check) : outer_(std::exchange(own_check, check)) {}
Interruptible::~Interruptible() { own_check = outer_; }

const Interruptible::Check* Interruptible::current() { return own_check; }

void allow_interruption() {
    if (own_check != nullptr) (*own_check)();
}

}  // namespace pandect
