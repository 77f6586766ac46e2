#include "study/study_folder.h"

#include <fstream>

#include "base/error.h"
#include "base/hash.h"
#include "files/file_output.h"
#include "files/model_file.h"
#include "files/study_files.h"
#include "model/envelope.h"

namespace pandect::study {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view study_command = "pandect study";

void refuse_unless(bool is_own, const fs::path& path) {
    if (is_own || !fs::exists(path) || fs::is_empty(path)) return;
    throw Error(path.string() + ": was not written by a study, so it will not be replaced; choose another folder");
}

}  // namespace

StudyFolder::StudyFolder(fs::path folder, std::string key) : folder_(std::move(folder)), key_(std::move(key)) {
    for (const char* place : {"work", "report.html", "results.json"}) {
        refuse_unless(is_written_by_study(folder_ / place), folder_ / place);
    }
    for (const char* part : {"work", "models"}) {
        std::error_code failure;
        fs::create_directories(folder_ / part, failure);
        if (failure) throw Error(folder_.string() + ": cannot be written: " + failure.message());
    }
    for (const char* result : {"report.html", "results.json"}) check_writable(folder_ / result);
    // So that the folder is known for a study's, however soon the study is interrupted.
    remember("started", {}, {});
}

void StudyFolder::check_model(const std::string& place) const {
    const fs::path path = folder_ / place;
    if (!fs::is_regular_file(path)) return;
    refuse_unless(begins_as_model(bytes_of(opening_of(path))), path);
    const std::string command = [&] {
        try {
            return read_model(path).card().command;
        } catch (const Error&) {
            // A damaged model is of no use to anyone, but one from a later release is.
            return std::string(is_from_later_release(read_model_bytes(path)) ? "" : study_command);
        }
    }();
    refuse_unless(command.starts_with(study_command), path);
}

std::string StudyFolder::key_for(const Json& inputs) const { return std::to_string(hash_of(key_ + dump(inputs))); }

std::optional<Json> StudyFolder::recall(const std::string& step, const Json& inputs) const {
    // A step that is missing or damaged is simply done again.
    Json saved = Json::parse(std::ifstream(folder_ / "work" / (step + ".json")), nullptr, false);
    if (!saved.is_object() || saved["key"] != key_for(inputs)) return std::nullopt;
    return std::move(saved["result"]);
}

void StudyFolder::remember(const std::string& step, const Json& inputs, const Json& result) const {
    write("work/" + step + ".json", bytes_of(dump({{"key", key_for(inputs)}, {"result", result}})));
}

void StudyFolder::write(const std::string& place, ByteView bytes) const { write_whole(folder_ / place, bytes); }

std::string StudyFolder::fingerprint_of(const std::string& place) const {
    return std::filesystem::is_regular_file(folder_ / place)
               ? std::to_string(hash_of(read_model_bytes(folder_ / place)))
               : "";
}

}  // namespace pandect::study
