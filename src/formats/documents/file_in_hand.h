#pragma once

#include "formats/documents/libraries.h"
#include "formats/documents/reading.h"
#include "formats/documents/scans.h"

namespace pandect {

/// What the reader of each kind works with, and fills in.
class FileInHand {
public:
    FileInHand(const DocumentOptions& chosen, Libraries& lent, Allowance allowance)
        : options(chosen), libraries(lent), scans(chosen, lent), allowance_(allowance) {}

    /// Call it before unpacking so many bytes. Throws past the allowance.
    void spend(std::uint64_t bytes);

    /// `unpack` must give no more than `size`.
    void add_part(std::string name, std::uint64_t size, std::function<std::string()> unpack);
    void add_part(std::string name, std::string bytes);

    /// Each warning is given once.
    void warn(const std::string& warning);

    /// Names the parts apart, and shares out the rest of the allowance among them.
    FileReading finish();

    const DocumentOptions& options;
    Libraries& libraries;
    Scans scans;
    FileReading reading;

private:
    Allowance allowance_;
    std::uint64_t spent_ = 0;
};

}  // namespace pandect
