#pragma once

#include <CLI/CLI.hpp>

namespace pandect::cli {

void add_train(CLI::App& app);
void add_fine_tune(CLI::App& app);
void add_predict(CLI::App& app);
void add_text(CLI::App& app);
void add_sort(CLI::App& app);
void add_find(CLI::App& app);
void add_evaluate(CLI::App& app);
void add_study(CLI::App& app);
void add_bench(CLI::App& app);
void add_info(CLI::App& app);
void add_site(CLI::App& app);
void add_serve(CLI::App& app);
void add_neural(CLI::App& app);

}  // namespace pandect::cli
