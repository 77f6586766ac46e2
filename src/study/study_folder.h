#pragma once

#include <filesystem>
#include <optional>

#include "base/bytes.h"
#include "base/json.h"

/// A study's figures are JSON from the start, in the shapes of web/report/study.ts: so they are saved and resumed as
/// they are reported.
namespace pandect::study {

/// Where a study writes. Finished steps are kept in its "work" folder, each with a key that says what it was made from.
class StudyFolder {
public:
    /// Makes the folder, and throws now if it cannot be written or if the study would replace a file that is not a
    /// study's. `key` covers all that every step depends on.
    StudyFolder(std::filesystem::path folder, std::string key);

    /// Throws if there is a file at this place that is not a study's model.
    void check_model(const std::string& place) const;

    /// A step's result, if it was saved with this study's key and these `inputs`.
    std::optional<Json> recall(const std::string& step, const Json& inputs) const;
    void remember(const std::string& step, const Json& inputs, const Json& result) const;

    /// `place` is relative to the folder.
    std::filesystem::path path_of(const std::string& place) const { return folder_ / place; }
    void write(const std::string& place, ByteView bytes) const;
    /// Empty if there is no such file.
    std::string fingerprint_of(const std::string& place) const;

private:
    std::string key_for(const Json& inputs) const;

    std::filesystem::path folder_;
    std::string key_;
};

}  // namespace pandect::study
