#include "files/new_folder.h"

#include <fstream>
#include <utility>

#include "base/error.h"

namespace pandect {
namespace {

Error unwritable(const std::filesystem::path& path, const std::error_code& cause) {
    return Error(path.string() + ": cannot be written: " + cause.message());
}

}  // namespace

void NewFolder::check_free(const Path& place) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::exists(place, error) && !(fs::is_directory(place, error) && fs::is_empty(place, error)))
        throw Error(place.string() + ": is there already; name a new or empty folder, so that nothing is overwritten");
}

NewFolder::NewFolder(const Path& place) : place_(std::filesystem::weakly_canonical(std::filesystem::absolute(place))) {
    check_free(place);
    if (!place_.has_filename()) place_ = place_.parent_path();
    std::error_code error;
    std::filesystem::create_directories(place_.parent_path(), error);
    for (int number = 1; !error; ++number) {
        draft_ = place_.string() + ".unfinished" + (number == 1 ? "" : "-" + std::to_string(number));
        if (std::filesystem::create_directory(draft_, error)) return;
    }
    throw unwritable(place, error);
}

NewFolder::~NewFolder() {
    if (std::error_code ignored; !draft_.empty()) std::filesystem::remove_all(draft_, ignored);
}

NewFolder::Path NewFolder::room_for(const Path& inside) const {
    std::error_code error;
    std::filesystem::create_directories((draft_ / inside).parent_path(), error);
    if (error) throw unwritable(place_ / inside, error);
    return draft_ / inside;
}

NewFolder::Path NewFolder::write(const Path& inside, const Blocks& blocks) {
    Path path = room_for(inside);
    std::ofstream file(path, std::ios::binary);
    for (std::string_view block; file && !(block = blocks()).empty();) file << block;
    file.close();
    if (!file) throw unwritable(place_ / inside, {errno, std::generic_category()});
    return path;
}

NewFolder::Path NewFolder::write(const Path& inside, std::string_view bytes) {
    return write(inside, Blocks([&] { return std::exchange(bytes, {}); }));
}

NewFolder::Path NewFolder::copy(const Path& source, const Path& inside) {
    Path path = room_for(inside);
    std::error_code error;
    if (!std::filesystem::copy_file(source, path, error)) throw unwritable(place_ / inside, error);
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(source, error), error);
    return path;
}

bool NewFolder::holds(const Path& file) const {
    std::error_code unreadable;
    return std::filesystem::weakly_canonical(file, unreadable).string().starts_with(draft_.string() + '/');
}

void NewFolder::discard(const Path& inside) {
    std::error_code error;
    std::filesystem::remove_all(draft_ / inside, error);
    if (error) throw unwritable(place_ / inside, error);
}

void NewFolder::publish() {
    std::error_code error;
    std::filesystem::rename(draft_, place_, error);
    if (error) throw unwritable(place_, error);
    draft_.clear();
}

}  // namespace pandect
