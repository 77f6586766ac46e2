#include "base/input_limits.h"
#include "io/corpus_folder.h"
#include "io/file_input.h"
#include "io/parquet_file.h"

namespace pandect {

std::vector<CorpusRow> read_rows(const Blocks& blocks, const std::string& extension, RowParser& parser) {
    if (extension == ".xlsx" || extension == ".xls" || extension == ".ods") {
        throw Error("a workbook cannot be read; save the sheet as CSV UTF-8");
    }
    if (extension == ".parquet") return parse_parquet(read_bytes(blocks, limits::unpacked_file_bytes), parser);
    return parse_rows(read_text(blocks, parser.options().encoding, limits::unpacked_file_bytes), extension, parser);
}

std::vector<CorpusRow> read_corpus(const std::string& path, const CorpusOptions& options) {
    return at_place(path, [&] {
        RowParser parser(options);
        if (const auto listing = CorpusListing::of(path)) return read_listed(path, *listing, parser);
        std::vector<CorpusRow> rows = read_rows(file_blocks(path), content_extension(path), parser);
        finish_rows(rows, parser);
        return rows;
    });
}

bool has_split(const std::string& path, Split split) {
    const auto listing = at_place(path, [&] { return CorpusListing::of(path); });
    return listing && listing->offers(split);
}

}  // namespace pandect
