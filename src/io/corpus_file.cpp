#include "base/error.h"
#include "base/input_limits.h"
#include "io/corpus.h"
#include "io/file_input.h"

namespace pandect {

std::vector<CorpusRow> read_corpus(const std::string& path, const CorpusOptions& options) {
    return at_place(path, [&] {
        const std::string extension = content_extension(path);
        if (extension == ".xlsx" || extension == ".xls" || extension == ".ods") {
            throw Error("a workbook cannot be read; save the sheet as CSV UTF-8");
        }
        return parse_corpus(read_text(path, options.encoding, limits::unpacked_file_bytes), extension, options);
    });
}

}  // namespace pandect
