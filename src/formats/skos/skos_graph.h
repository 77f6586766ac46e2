#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/skos/triples.h"
#include "labels/taxonomy.h"
#include "text/term_table.h"

namespace pandect {

/// The few kinds of statement that a taxonomy is made of. All others are dropped as they stream past.
class SkosGraph {
public:
    /// By language in lower case, which is empty where there is no tag.
    using Names = std::map<std::string, std::string>;

    struct Node {
        bool is_concept = false;
        bool is_other = false;  ///< A scheme or a collection, which has a name as a concept does.
        bool is_deprecated = false;
        Names names;
        std::vector<Synonym> synonyms;
        std::string notation;
        std::set<Synonym> descriptions;  ///< Definitions and scope notes.
        Ids xl_labels;
        Ids xl_synonyms;
        Ids successors;
        Ids broader;
        Ids top_of;   ///< The schemes in which it is a top concept.
        Ids domains;  ///< What EuroVoc puts above a microthesaurus, which is a scheme.
    };

    void add(const Triple& triple);

    /// Blank nodes of the next file are not those of the last.
    void end_file() { ++files_; }

    Id size() const { return nodes_.uris.size(); }
    std::string_view uri(Id node) const { return nodes_.uris[node]; }
    const Node& operator[](Id node) const { return nodes_.items[node]; }

    /// Its preferred names by language, plain or from SKOS-XL.
    Names names(Id node) const;
    /// Its alternative and hidden names, plain or from SKOS-XL.
    std::set<Synonym> synonyms(Id node) const;

private:
    using Name = std::pair<std::string, std::string>;

    template <typename Item>
    struct Numbered {
        TermTable uris;
        std::vector<Item> items;
    };

    template <typename Item>
    Id number(Numbered<Item>& table, std::string_view uri);
    Node& node(std::string_view uri);
    void add_literal(const Triple& triple);

    Numbered<Node> nodes_;
    Numbered<Name> xl_labels_;
    std::size_t files_ = 0;
};

}  // namespace pandect
