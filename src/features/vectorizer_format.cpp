#include "base/flat.h"
#include "base/input_limits.h"
#include "features/vectorizer.h"
#include "vectorizer_generated.h"

namespace pandect {

Bytes Vectorizer::save() const {
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<stored::Block>> blocks;
    blocks.reserve(blocks_.size());
    for (const FeatureBlock& block : blocks_) {
        blocks.push_back(stored::CreateBlockDirect(builder, block.window.ngrams, block.window.characters, block.weight,
                                                   block.vocabulary.terms.to_lines().c_str(),
                                                   &block.vocabulary.document_counts, block.window.piece_letters));
    }
    flatbuffers::Offset<stored::StartFinder> start;
    if (const StartFinder& own = text_.start; !own.empty())
        start = stored::CreateStartFinderDirect(builder, own.words.to_lines().c_str(), &own.odds(), own.least_score,
                                                own.least_gain);
    return finish_buffer(builder, stored::CreateVectorizerDirect(
                                      builder, text_.folding.strips_accents, text_.stop_words.to_lines().c_str(),
                                      static_cast<std::uint8_t>(weighting_), documents_, &blocks,
                                      text_.folding.knows_all_scripts, text_.joins_citations, start));
}

Vectorizer Vectorizer::load(ByteView bytes) {
    constexpr std::string_view part = "vocabulary";
    constexpr std::size_t most_blocks = 8;
    const auto& root = verified_root<stored::Vectorizer>(bytes, part);
    require_intact(root.weighting() <= static_cast<std::uint8_t>(Weighting::given), part);
    require_intact(!root.blocks()->empty() && root.blocks()->size() <= most_blocks, part);

    std::vector<FeatureBlock> blocks;
    for (const stored::Block* block : *root.blocks()) {
        Vocabulary vocabulary{TermTable::from_lines(block->terms()->string_view()), copy_of(block->document_counts())};
        require_intact(vocabulary.terms.size() == vocabulary.document_counts.size(), part);
        require_intact(block->ngrams() <= limits::ngram_words && is_moderate(block->weight()), part);
        require_intact(block->piece_letters() <= limits::piece_letters, part);
        blocks.push_back(
            {{block->ngrams(), block->characters(), block->piece_letters()}, block->weight(), std::move(vocabulary)});
    }
    TextSettings text{{root.strip_accents(), root.knows_all_scripts()},
                      TermTable::from_lines(root.stop_words()->string_view()),
                      root.joins_citations()};
    if (const stored::StartFinder* start = root.start()) {
        StartFinder& own = text.start;
        own.words = TermTable::from_lines(start->words()->string_view());
        own.least_score = start->least_score();
        own.least_gain = start->least_gain();
        const std::size_t form_size = (StartFinder::first_word + own.words.size()) * StartFinder::stretch_ends.size();
        const std::size_t size = start->odds()->size();
        require_intact(size > 0 && size % form_size == 0 && size / form_size <= StartFinder::most_forms, part);
        own.set_odds(copy_of(start->odds()));
    }
    return {std::move(text), static_cast<Weighting>(root.weighting()), root.documents(), std::move(blocks)};
}

}  // namespace pandect
