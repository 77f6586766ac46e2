#include "files/corpus_file.h"

#include "base/input_limits.h"
#include "files/corpus_folder.h"
#include "files/file_input.h"
#include "files/parquet_file.h"

namespace pandect {

std::vector<CorpusRow> read_rows(Blocks blocks, const std::string& extension, RowParser& parser) {
    if (extension == ".parquet") return parse_parquet(read_bytes(blocks, limits::unpacked_file_bytes), parser);
    kind_of_file(extension, look_ahead(blocks));
    return parse_rows(read_text(blocks, parser.options().encoding, limits::unpacked_file_bytes), extension, parser);
}

std::vector<CorpusRow> read_corpus(Blocks blocks, const std::string& extension, const CorpusOptions& options) {
    RowParser parser(options);
    std::vector<CorpusRow> rows = read_rows(std::move(blocks), extension, parser);
    finish_rows(rows, parser);
    return rows;
}

std::vector<CorpusRow> read_corpus(const std::string& path, const CorpusOptions& options) {
    return at_place(path, [&] {
        const auto listing = CorpusListing::of(path);
        if (!listing) return read_corpus(file_blocks(path), content_extension(path), options);
        RowParser parser(options);
        return read_listed(path, *listing, parser);
    });
}

bool has_split(const std::string& path, Split split) {
    const auto listing = at_place(path, [&] { return CorpusListing::of(path); });
    return listing && listing->offers(split);
}

}  // namespace pandect
