#include "files/corpus_file.h"

#include "base/input_limits.h"
#include "files/corpus_folder.h"
#include "files/file_input.h"
#include "files/parquet_file.h"
#include "files/reading_pool.h"

namespace pandect {
namespace {

/// A workbook's rows.
std::vector<CorpusRow> read_packed_rows(const Blocks& blocks, const std::string& extension, RowParser& parser) {
    const CorpusOptions& options = parser.options();
    DocumentOptions as_table = options.documents;
    as_table.uses_ocr = false;
    if (as_table.text_field.empty()) as_table.text_field = options.text_field[0];
    std::optional<FileReading> own;
    ReadingPool pool(as_table, {}, [&](ReadFile file) {
        if (!own) own = std::move(file.reading);
    });
    pool.add({.extension = extension}, [&] { return blocks; });
    pool.finish();
    if (own->tables.empty()) {
        throw Error(
            own->error.empty() || own->need != FileReading::Need::nothing
                ? "is one document, and no corpus; put documents in a folder for each label, and name the folder above"
                : own->error);
    }
    for (const std::string& warning : own->warnings) options.on_warning(warning);
    return parse_rows(*own, parser);
}

}  // namespace

std::vector<CorpusRow> read_rows(Blocks blocks, const std::string& extension, RowParser& parser) {
    if (extension == ".parquet") return parse_parquet(read_bytes(blocks, limits::unpacked_file_bytes), parser);
    if (kind_of_file(extension, look_ahead(blocks)) >= FileKind::mail)
        return read_packed_rows(blocks, extension, parser);
    return parse_rows(read_text(blocks, parser.options().documents.encoding, limits::unpacked_file_bytes), extension,
                      parser);
}

std::vector<CorpusRow> read_corpus(Blocks blocks, const std::string& extension, const CorpusOptions& options) {
    RowParser parser(options);
    std::vector<CorpusRow> rows = read_rows(std::move(blocks), extension, parser);
    finish_rows(rows, parser);
    return rows;
}

std::vector<CorpusRow> read_corpus(const std::string& path, const CorpusOptions& options) {
    return at_place(path, [&] {
        const auto listing = CorpusListing::of(path, options.takes_every_file ? Strays::visit : Strays::skip);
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
