#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/caller.h"

namespace pandect::cli {

bool output_is_terminal();

/// Control characters become spaces, so that a document or a label can neither steer a terminal nor break a line.
std::string printable(std::string_view text);

/// The same, with single spaces.
std::string flowing(std::string_view text);

/// One line on standard error, with options spelled as flags.
void report(std::string_view message);
void warn(std::string_view message);

/// Writes a finished result to standard output, and throws if it does not arrive.
void print_result(std::string_view text);

/// Every later caller has it.
void ask_for_password();

/// On a terminal, stages that take more than a moment get a bar on standard error.
api::Caller terminal_caller(unsigned threads = 1);

/// Lines whose cells are padded into columns.
std::string aligned(const std::vector<std::vector<std::string>>& rows);

std::string fixed(double value, int decimals);

}  // namespace pandect::cli
