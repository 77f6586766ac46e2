#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace pandect::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t document_bytes = 32 * mebibyte;
inline constexpr std::size_t document_file_bytes = 256 * mebibyte;
inline constexpr std::size_t zip_file_bytes = 1024 * mebibyte;
inline constexpr std::uint64_t least_unpacked_bytes = 256 * mebibyte;
inline constexpr std::uint64_t unpacked_growth = 200;
inline constexpr std::uint32_t nested_files = 8;
inline constexpr std::size_t zip_entries = 100'000;
inline constexpr std::size_t xml_bytes = 128 * mebibyte;
inline constexpr std::size_t xml_marks = 6'000'000;
inline constexpr std::size_t xml_depth = 256;
inline constexpr std::size_t mail_depth = 32;
inline constexpr std::size_t mail_parts = 10'000;
inline constexpr std::size_t pages = 10'000;
inline constexpr std::size_t passages = 2'000'000;
inline constexpr std::size_t samples = 10;
inline constexpr std::size_t pixels = 150'000'000;
inline constexpr std::size_t page_characters = 500'000;
inline constexpr std::uint64_t pdf_memory = 192 * mebibyte;
inline constexpr std::uint64_t pdf_growth = 16;
inline constexpr std::uint64_t reader_memory = 2048 * std::uint64_t{mebibyte};
inline constexpr std::size_t line_bytes = 64 * mebibyte;
inline constexpr std::uint64_t unpacked_file_bytes = std::uint64_t{4096} * mebibyte;
inline constexpr std::size_t unpacked_model_bytes = 512 * mebibyte;
inline constexpr std::size_t archive_entries = 1'000'000;
inline constexpr std::size_t folder_depth = 32;
inline constexpr std::size_t parquet_rows = 10'000'000;
inline constexpr std::size_t parquet_growth = 1000;
inline constexpr std::size_t parquet_list_items = 100'000;
inline constexpr double feature_value = 1e9;
inline constexpr std::size_t turtle_depth = 256;
inline constexpr std::size_t languages = 256;
inline constexpr std::size_t row_cells = 16384;
inline constexpr std::size_t json_depth = 64;
inline constexpr std::size_t html_depth = 2048;
inline constexpr std::size_t hierarchy_depth = 64;
inline constexpr std::uint32_t ngram_words = 5;
inline constexpr std::uint32_t piece_letters = 10;
inline constexpr std::uint32_t window_pieces = 8192;
inline constexpr std::uint32_t windows = 256;
inline constexpr std::uint32_t network_words = 250'000;

inline std::string in_mebibytes(std::uint64_t bytes) { return std::to_string(bytes / mebibyte) + " MiB"; }

}  // namespace pandect::limits
