#include "files/parquet_module/records.h"

#include <arrow/array.h>
#include <arrow/io/memory.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/type.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>
#include <parquet/metadata.h>
#include <rapidjson/document.h>
#include <rapidjson/pointer.h>

#include <algorithm>
#include <numeric>

#include "formats/blocks.h"

namespace pandect {
namespace {

using ClassNames = std::vector<std::string>;

Error too_large() {
    return Error("unpacks to more than the limit of " + std::to_string(limits::parquet_growth) +
                 " times its size, or of " + limits::in_mebibytes(limits::unpacked_file_bytes));
}

/// One long text in a dictionary can stand for every row, so a file of a few kilobytes could fill the memory.
std::uint64_t room_for(std::size_t file_bytes) {
    constexpr std::uint64_t least = 256 * limits::mebibyte;
    return std::clamp(std::uint64_t{file_bytes} * limits::parquet_growth, least, limits::unpacked_file_bytes);
}

void check(const arrow::Status& status) {
    if (status.IsOutOfMemory()) throw too_large();
    if (status.ok()) return;
    const std::string& cause = status.message();
    throw Error("the file is damaged, cut short or not Parquet (" + cause.substr(0, cause.find('\n')) + ")");
}

template <typename Value>
Value checked(arrow::Result<Value> result) {
    check(result.status());
    return std::move(result).ValueUnsafe();
}

ClassNames class_names(const arrow::KeyValueMetadata* metadata, const std::string& column) {
    if (metadata == nullptr || !metadata->Contains("huggingface")) return {};
    rapidjson::Document description;
    description.Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseNumbersAsStringsFlag>(
        checked(metadata->Get("huggingface")).c_str());
    const rapidjson::Value* feature =
        rapidjson::Pointer("/info/features").Append(column.c_str(), column.size()).Get(description);
    // One class, then the two ways in which a list of classes has been written.
    for (const char* pointer : {"/names", "/feature/names", "/0/names"}) {
        const rapidjson::Value* list = feature == nullptr ? nullptr : rapidjson::Pointer(pointer).Get(*feature);
        if (list == nullptr || !list->IsArray()) continue;
        ClassNames names;
        for (const rapidjson::Value& name : list->GetArray()) {
            names.emplace_back(name.IsString() ? name.GetString() : name.IsTrue() ? "true" : "false");
        }
        return names;
    }
    return {};
}

struct Column {
    std::string name;
    ClassNames classes;

    JsonValue value_of(const arrow::Scalar& scalar) const {
        if (!scalar.is_valid) return nullptr;
        if (const auto* coded = dynamic_cast<const arrow::DictionaryScalar*>(&scalar)) {
            return value_of(*checked(coded->GetEncodedValue()));
        }
        if (const auto* text = dynamic_cast<const arrow::BaseBinaryScalar*>(&scalar)) {
            if (!is_utf8(text->view())) throw Error('"' + name + "\" is not UTF-8, as Parquet requires");
            return std::string(text->view());
        }
        if (const auto* number = dynamic_cast<const arrow::DoubleScalar*>(&scalar)) return number->value;
        if (const auto* number = dynamic_cast<const arrow::FloatScalar*>(&scalar)) return double{number->value};
        if (!arrow::is_integer(scalar.type->id())) return OtherJson{};

        const std::string digits = scalar.ToString();
        if (digits.starts_with('-')) return classes.empty() ? JsonValue(std::int64_t{std::stoll(digits)}) : nullptr;
        const std::uint64_t number = std::stoull(digits);
        if (classes.empty()) return number;
        if (number >= classes.size())
            throw Error('"' + name + "\" is " + digits + ", a class that the file does not name");
        return classes[number];
    }

    JsonField field_of(const arrow::Scalar& cell) const {
        const auto* list = cell.is_valid ? dynamic_cast<const arrow::BaseListScalar*>(&cell) : nullptr;
        if (list == nullptr) return {name, false, {value_of(cell)}};
        if (list->value->length() > std::int64_t{limits::parquet_list_items}) {
            throw Error('"' + name + "\" lists more than the limit of " + std::to_string(limits::parquet_list_items) +
                        " items");
        }
        JsonField field{name, true};
        for (std::int64_t item = 0; item < list->value->length(); ++item) {
            field.values.push_back(value_of(*checked(list->value->GetScalar(item))));
        }
        return field;
    }
};

/// Refuses by the file's own account of its size, before anything is unpacked.
std::vector<int> wanted_columns(const parquet::FileMetaData& file, const RecordVisitor& visitor, std::uint64_t room) {
    std::vector<int> columns;
    for (int column = 0; column < file.num_columns(); ++column) {
        if (visitor.wants(file.schema()->GetColumnRoot(column)->name())) columns.push_back(column);
    }
    double rows = 0;
    double bytes = 0;
    for (int group = 0; group < file.num_row_groups(); ++group) {
        rows += static_cast<double>(file.RowGroup(group)->num_rows());
        for (const int column : columns) {
            bytes += static_cast<double>(file.RowGroup(group)->ColumnChunk(column)->total_uncompressed_size());
        }
    }
    if (rows > limits::parquet_rows) {
        throw Error("the file has more than the limit of " + std::to_string(limits::parquet_rows) + " rows");
    }
    if (bytes > static_cast<double>(room)) throw too_large();
    return columns;
}

void read_records(std::string_view bytes, const RecordVisitor& visitor) {
    const std::uint64_t room = room_for(bytes.size());
    constexpr std::int64_t batch_rows = 16;
    arrow::CappedMemoryPool pool(arrow::system_memory_pool(), static_cast<std::int64_t>(room));
    parquet::ArrowReaderProperties batching;
    batching.set_batch_size(batch_rows);
    batching.set_pre_buffer(false);
    parquet::ReaderProperties pages(&pool);
    pages.set_page_checksum_verification(true);
    parquet::arrow::FileReaderBuilder builder;
    check(builder.Open(std::make_shared<arrow::io::BufferReader>(std::make_shared<arrow::Buffer>(bytes)), pages));
    const auto file = checked(builder.memory_pool(&pool)->properties(batching)->Build());

    const auto metadata = file->parquet_reader()->metadata();
    std::vector<int> groups(static_cast<std::size_t>(metadata->num_row_groups()));
    std::iota(groups.begin(), groups.end(), 0);
    const auto batches = checked(file->GetRecordBatchReader(groups, wanted_columns(*metadata, visitor, room)));
    std::vector<Column> columns;
    for (const std::string& name : batches->schema()->field_names()) {
        columns.push_back({name, class_names(metadata->key_value_metadata().get(), name)});
    }

    std::size_t row_number = 0;
    std::uint64_t unpacked = 0;
    while (const auto batch = checked(batches->Next())) {
        check(batch->Validate());
        for (std::int64_t row = 0; row < batch->num_rows(); ++row) {
            at_place("row " + std::to_string(++row_number), [&] {
                std::vector<JsonField> fields;
                for (int at = 0; const Column& column : columns) {
                    fields.push_back(column.field_of(*checked(batch->column(at++)->GetScalar(row))));
                    for (const JsonValue& value : fields.back().values) {
                        const auto* text = std::get_if<std::string>(&value);
                        unpacked += sizeof value + (text == nullptr ? 0 : text->size());
                    }
                }
                if (unpacked > room) throw too_large();
                visitor.visit(fields);
            });
        }
    }
}

}  // namespace

void pandect_read_parquet(std::string_view bytes, const RecordVisitor& visitor) {
    try {
        read_records(bytes, visitor);
    } catch (const parquet::ParquetException& failure) {
        check(arrow::Status::Invalid(failure.what()));
    }
}

}  // namespace pandect
