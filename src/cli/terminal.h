#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"
#include "base/workers.h"
#include "io/corpus_checks.h"

namespace pandect::cli {

bool output_is_terminal();

/// Control characters become spaces, so that a document or a label can neither steer a terminal nor break a line.
std::string printable(std::string_view text);

/// One line on standard error.
void report(std::string_view message);
void warn(std::string_view message);

/// Warns with the file's name in front.
Warn warn_about(const std::string& path);

/// Writes a finished result to standard output, and throws if it does not arrive.
void print_result(std::string_view text);

/// On a terminal, stages that take more than a moment get a bar on standard error.
Workers workers_with_progress(unsigned threads);

/// Lines whose cells are padded into columns.
std::string aligned(const std::vector<std::vector<std::string>>& rows);

std::string fixed(double value, int decimals);
std::string file_size_text(std::size_t bytes);

}  // namespace pandect::cli
