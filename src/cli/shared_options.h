#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "api/native/documents.h"
#include "api/native/model_files.h"

namespace pandect::cli {

/// Ends the command's help with an example.
void set_example(CLI::App& command, const std::string& example);

inline constexpr const char* corpus_help =
    "JSON Lines, CSV, TSV, Parquet, fastText or sparse rows; or a folder, zip or tar";

/// Also sets `threads` to its default, the number of cores.
void add_threads_option(CLI::App& command, unsigned& threads);

CLI::Validator whole_number(double least, double most = 1e9);
CLI::Validator decimal_number(double least, double most);

void add_document_options(CLI::App& command, api::DocumentFiles& documents);

/// The model that a command classifies with.
struct ModelChoice {
    std::string path;
    std::string fuse;
    std::string lexicon;
    std::string device = "cpu";
    std::optional<api::Gpu> gpu;  ///< Set by `open`.

    void add_options(CLI::App& command);
    void add_device_option(CLI::App& command);
    api::Classifier open();
};

void add_lexicon_option(CLI::App& command, std::string& lexicon);

void add_always_assign(CLI::App& command, bool& always_assign);

}  // namespace pandect::cli
