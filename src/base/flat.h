#pragma once

#include <flatbuffers/flatbuffers.h>

#include <span>
#include <string_view>

#include "base/bytes.h"
#include "base/error.h"

namespace pandect {

template <typename Root>
Bytes finish_buffer(flatbuffers::FlatBufferBuilder& builder, flatbuffers::Offset<Root> root) {
    builder.Finish(root);
    const auto bytes = builder.GetBufferSpan();
    return {bytes.begin(), bytes.end()};
}

/// The root table of a FlatBuffer, once every offset in it is known to stay within `bytes`.
template <typename Root>
const Root& verified_root(ByteView bytes, std::string_view part) {
    flatbuffers::Verifier verifier(bytes.data(), bytes.size());
    require_intact(verifier.VerifyBuffer<Root>(nullptr), part);
    return *flatbuffers::GetRoot<Root>(bytes.data());
}

/// Whether a stored factor is a number, and so small that no product or sum in a score can overflow.
inline bool is_moderate(float factor) { return factor >= -1e10F && factor <= 1e10F; }

template <typename Scalar>
std::span<const Scalar> view_of(const flatbuffers::Vector<Scalar>* stored) {
    return stored ? std::span(stored->data(), stored->size()) : std::span<const Scalar>();
}

template <typename Scalar>
std::vector<Scalar> copy_of(const flatbuffers::Vector<Scalar>* stored) {
    const auto view = view_of(stored);
    return {view.begin(), view.end()};
}

}  // namespace pandect
