#pragma once

#include "api/native/network_request.h"
#include "model/model.h"
#include "model/neural/network_options.h"

namespace pandect::api {

/// The core's part in training a network: it turns the corpus into numbers before, and makes a model of the graph
/// after. PyTorch does what lies between.
class NetworkJob {
public:
    /// Checks the request, and reads every file, so that a bad one is found before training and not after it.
    NetworkJob(NetworkRequest request, const Caller& caller);

    const NetworkRequest& request() const { return request_; }

    /// JSON: the value of every option, and the names of those that this kind of network has.
    std::string options_json() const;

    /// A transformer needs this first: its checkpoint's tokenizer, as pandect.neural records it.
    void use_tokenizer(std::string_view json);

    /// The labels and documents as numbers, in JSON. `vector_keys` has the words of pretrained vectors, one a line.
    std::string numbers(std::string_view vector_keys, const Caller& caller) const;

    /// Chooses the thresholds and any fusion on dev, and writes the model.
    void finish(Bytes graph, const Caller& caller) const;

    /// Throws now if `finish` could not write the model.
    static void check_output(const NetworkRequest& request, std::vector<std::string> other_inputs = {});

private:
    void learn_words(const Workers& workers);
    std::vector<Ids> label_tree(const Workers& workers) const;

    NetworkRequest request_;
    NetworkOptions options_;
    Examples examples_;
    bool has_own_dev_ = false;
    FeatureOptions words_;
    NeuralPart network_{WordReader()};
    std::optional<Model> sparse_;
};

/// Writes the result of `numbers`, and replaces no other kind of file.
void write_numbers(const std::string& path, std::string_view json);

}  // namespace pandect::api
