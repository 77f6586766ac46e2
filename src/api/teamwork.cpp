#include "api/teamwork.h"

#include "api/methods.h"

namespace pandect::api {
namespace {

bool is_worth_sharing(const Examples& examples, const TrainingOptions& options) {
    // Starting the others costs about what a smaller training does, and each holds a whole training in its memory.
    constexpr std::size_t fewest_documents = 300;
    constexpr std::size_t most_bytes = 64 * limits::mebibyte;
    std::size_t bytes = 0;
    for (const std::string& text : examples.training.texts) bytes += text.size();
    const bool shares_its_work = std::ranges::count(std::array{"auto", "svm", "parabel", "bonsai"}, options.method) > 0;
    const bool is_all_in_the_order = examples.dev.size() == 0 && !options.budget;
    return shares_its_work && is_all_in_the_order && examples.training.texts.size() >= fewest_documents &&
           bytes <= most_bytes;
}

struct Order {
    Ids firsts;
    Bytes labels;
    std::string method;
    std::vector<std::pair<std::string, std::string>> settings;
    std::string excluded;

    template <typename Corpus, typename Visit>
    void for_each_part(Corpus& corpus, const Visit& visit) {
        std::apply(
            [&](auto&... parts) { (visit(parts), ...); },
            std::tie(corpus.texts, corpus.labels, corpus.source_sizes, firsts, labels, method, settings, excluded));
    }
};

Bytes order_for(const Examples& examples, const TrainingOptions& options) {
    Order order{first_ids(examples.training.size()),
                examples.labels->save(),
                options.method,
                {options.settings.begin(), options.settings.end()},
                examples.excluded.list()};
    for (Id& row : order.firsts) row = examples.training.copies.first_of(row);
    Bytes bytes;
    order.for_each_part(examples.training, [&](const auto& part) { wire::put(bytes, part); });
    return bytes;
}

}  // namespace

TrainedModel train_together(const Examples& examples, const TrainingOptions& options, const Workers& workers) {
    const auto train = [&] { return train_model(examples.training, examples.dev, *examples.labels, options, workers); };
    if (workers.team == nullptr || !is_worth_sharing(examples, options)) return train();
    const std::unique_ptr<Team, decltype([](Team* team) { team->dismiss(); })> enlisted(workers.team);
    enlisted->enlist(order_for(examples, options));
    return train();
}

void carry_out(ByteView bytes, Team& team) {
    LabelledTexts training;
    Order order;
    order.for_each_part(training, [&](auto& part) { wire::take(bytes, part); });
    training.copies = CopyGroups(std::move(order.firsts));
    const TrainingOptions options =
        training_options(order.method, {order.settings.begin(), order.settings.end()}, ExcludedWords(order.excluded));
    train_model(training, {}, LabelTable::load(order.labels), options, {.team = &team});
}

}  // namespace pandect::api
