#include "files/parquet_file.h"

#include <dlfcn.h>

#include "files/parquet_module/records.h"
#include "files/resources.h"
#include "text/words.h"

namespace pandect {

namespace {

void* open_parquet_reader() {
    // pyarrow keeps Arrow's libraries where the module would not look for them.
    dlopen((optional_part("PANDECT_ARROW", "modules") / PANDECT_PARQUET_LIBRARY).c_str(), RTLD_NOW);
    void* module = dlopen(resource("modules/libpandect_parquet.so").c_str(), RTLD_NOW);
    void* function = module == nullptr ? nullptr : dlsym(module, "pandect_read_parquet");
    if (function != nullptr) return function;
    throw Error("Parquet needs Arrow, which `pip install 'pyarrow==" PANDECT_ARROW_RELEASE ".*'` adds (" +
                std::string(dlerror()) + ")");
}

}  // namespace

std::vector<CorpusRow> parse_parquet(std::string_view bytes, RowParser& parser) {
    void* function = open_parquet_reader();
    std::vector<CorpusRow> rows;
    const auto add_row = [&](std::span<const JsonField> fields) {
        check_room_for_row(rows.size(), parser.options());
        CorpusRow& row = rows.emplace_back(parser.parse(fields));
        row.place = "in row " + std::to_string(rows.size());
        check_document_size(row.text.size());
    };
    reinterpret_cast<decltype(&pandect_read_parquet)>(function)(
        bytes, {[&](std::string_view column) { return parser.reads(column); }, add_row});
    return rows;
}

}  // namespace pandect
