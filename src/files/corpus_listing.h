#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/corpus_parts.h"
#include "files/members.h"

namespace pandect {

/// The files that a path to a folder or an archive stands for. The path may go on inside an archive, as in
/// "acts.zip/volume", and may end with a part, as in "acts.zip/dev".
class CorpusListing {
public:
    /// Nothing if the path is a plain file, or leads nowhere.
    static std::optional<CorpusListing> of(const std::string& path, Strays strays = Strays::skip);

    /// The folder or archive on disk.
    const std::string& container() const { return container_; }

    Strays strays() const { return strays_; }

    bool offers(Split split) const { return !named_split_ && parts_.contains(split); }

    struct Selection {
        std::optional<Split> split;  ///< If there are parts.
        std::vector<PartFile> files;
        std::vector<std::string> outside;  ///< Files that belong to no part.
    };

    /// The part that the path names, or else `usual`, or everything if there are no parts. Throws if it is missing.
    /// With no `usual`, only the path can choose a part.
    Selection select(std::optional<Split> usual) const;

private:
    CorpusListing(std::string container, std::vector<std::string> inner, Strays strays);

    std::string container_;
    Strays strays_;
    std::optional<Split> named_split_;
    std::vector<PartFile> files_;
    Parts parts_;
};

}  // namespace pandect
