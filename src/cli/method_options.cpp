#include "cli/method_options.h"

#include "cli/choice_option.h"
#include "cli/shared_options.h"
#include "methods/kernel/kernel.h"
#include "methods/mlp/mlp.h"

namespace pandect::cli {
namespace {

/// Adds numeric flags under one heading.
struct Group {
    CLI::App& command;
    std::string name;

    template <typename Number>
    void add(const std::string& flag, Number& number, const CLI::Validator& range, const std::string& help) const {
        command.add_option(flag, number, help)->check(range)->group(name);
    }
};

void add_solver_options(CLI::App& command, MethodSettings& settings) {
    const std::string group = "SOLVER";
    add_choice(command, "--loss", settings.loss,
               std::map<std::string, Loss>{{"hinge", Loss::hinge}, {"squared-hinge", Loss::squared_hinge}},
               "hinge or squared-hinge [squared-hinge]")
        ->group(group);
    add_choice(command, "--strategy", settings.strategy,
               std::map<std::string, Strategy>{{"one-vs-rest", Strategy::one_vs_rest},
                                               {"one-vs-one", Strategy::one_vs_one},
                                               {"multinomial", Strategy::multinomial}},
               "one-vs-rest; for svm also one-vs-one, and for logistic multinomial [one-vs-rest]")
        ->group(group);
    command.add_option("--cost", settings.cost, "C, of an SVM or of logistic [1]")
        ->check(decimal_number(1e-6, 1e6))
        ->group(group);
    command
        .add_option("--tolerance", settings.tolerance,
                    "Stop at this spread of gradients [0.1; logistic: 0.0001; kernel-svm: 0.001]")
        ->check(decimal_number(0, 100))
        ->group(group);
    command
        .add_option(
            "--passes", settings.max_passes,
            "Or after this many passes [trees: 14; svm: 8 to 200, by corpus size; logistic: 100; kernel-svm: 200]")
        ->check(whole_number(1))
        ->group(group);
    command.add_option("--prune", settings.prune, "Drop smaller weights [trees: 0.1; svm: up to 0.05, by label count]")
        ->check(decimal_number(0, 100))
        ->group(group);
}

void add_tree_options(CLI::App& command, MethodSettings& settings) {
    const std::string group = "LABEL TREES";
    Group{command, group}.add("--trees", settings.trees, whole_number(1, most_trees),
                              "Trees to average [3; random-forest: 100]");
    Group{command, group}.add("--children", settings.children, whole_number(2),
                              "Of each node [parabel: 2; bonsai: 100]");
    Group{command, group}.add("--leaf-labels", settings.max_leaf_labels, whole_number(1),
                              "Split nodes with more labels [100]");
    Group{command, group}.add("--depth", settings.max_depth, whole_number(1),
                              "Most levels [parabel: 32; bonsai: 3; decision trees: any]");
    Group{command, group}.add("--beam", settings.beam, whole_number(1), "Nodes searched on each level [10]");
    add_choice(command, "--representation", settings.representation,
               std::map<std::string, std::string>{{"i", "i"}, {"o", "o"}, {"io", "io"}},
               "Cluster labels by their documents (i), the labels beside them (o) or both (io) [i]")
        ->group(group);
}

void add_growth_options(CLI::App& command, GrowthSettings& growth) {
    const Group group{command, "DECISION TREES"};
    add_choice(command, "--criterion", growth.criterion,
               std::map<std::string, Criterion>{{"gini", Criterion::gini}, {"entropy", Criterion::entropy}},
               "gini or entropy [gini]")
        ->group(group.name);
    group.add("--min-leaf", growth.min_leaf, whole_number(1), "The fewest documents in a leaf [1]");
    group.add("--min-split", growth.min_split, whole_number(2), "The fewest in a node that is split [2]");
    add_choice(command, "--bootstrap", growth.bootstrap,
               std::map<std::string, bool>{{"on", true}, {"off", false}, {"true", true}, {"false", false}},
               "on: each tree of a forest draws its own documents [off]")
        ->group(group.name);
    command
        .add_option("--split-features", growth.split_features,
                    "Drawn for a split: sqrt, log2, all or a share [random-forest: sqrt; else all]")
        ->group(group.name);
}

void add_kernel_options(CLI::App& command, KernelSettings& kernel) {
    const Group group{command, "KERNEL-SVM"};
    add_choice(command, "--kernel", kernel.kind,
               std::map<std::string, KernelKind>{
                   {"rbf", KernelKind::rbf}, {"sigmoid", KernelKind::sigmoid}, {"polynomial", KernelKind::polynomial}},
               "rbf, sigmoid or polynomial [rbf]")
        ->group(group.name);
    command
        .add_option_function<std::string>(
            "--gamma",
            [&kernel](const std::string& text) {
                kernel.gamma = text == "scale" ? std::nullopt : std::optional(std::stof(text));
            },
            "A number, or scale for 1 / (features x their variance) [scale]")
        ->check((decimal_number(1e-12, 1e6) | CLI::IsMember({"scale"})).description(""))
        ->group(group.name);
    group.add("--degree", kernel.degree, whole_number(1, highest_degree), "Of the polynomial [3]");
    group.add("--offset", kernel.offset, decimal_number(-1e6, 1e6), "Added inside the sigmoid or the polynomial [0]");
}

void add_mlp_options(CLI::App& command, MlpSettings& mlp) {
    const Group group{command, "MLP (networks take --units, --epochs, --batch and --rate, with defaults of their own)"};
    group.add("--layers", mlp.layers, whole_number(1, MlpShape::most_layers), "Hidden layers [3]");
    group.add("--units", mlp.units, whole_number(1, MlpShape::most_units), "In each [128]");
    group.add("--epochs", mlp.epochs, whole_number(1, 100000), "[30, or more on a corpus of under 6 batches]");
    group.add("--batch", mlp.batch, whole_number(1), "Documents to a step [200]");
    group.add("--rate", mlp.rate, decimal_number(1e-9, 1), "Adam's learning rate [0.001]");
    group.add("--l2", mlp.l2, decimal_number(0, 1000), "The penalty on squared weights [0.0001]");
}

}  // namespace

void add_method_options(CLI::App& command, MethodSettings& settings) {
    add_solver_options(command, settings);
    add_tree_options(command, settings);
    add_growth_options(command, settings.growth);
    Group{command, "NAIVE-BAYES"}.add("--smoothing", settings.smoothing, decimal_number(0, 1e6),
                                      "Added to every count [0.01]");
    Group{command, "KNN"}.add("--neighbours", settings.neighbours.count, whole_number(1, 1000), "k [3]");
    add_choice(command, "--votes", settings.neighbours.by_distance,
               std::map<std::string, bool>{{"uniform", false}, {"distance", true}},
               "uniform, or distance, where nearer ones count more [distance]")
        ->group("KNN");
    add_kernel_options(command, settings.kernel);
    add_mlp_options(command, settings.mlp);
}

}  // namespace pandect::cli
