#include <map>
#include <utility>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "formats/skos/triples.h"
#include "formats/skos/turtle_tokens.h"

namespace pandect {
namespace {

using Kind = TurtleToken::Kind;

/// The grammar of Turtle 1.1, of which N-Triples is a part.
class TurtleParser {
public:
    TurtleParser(TurtleTokens& tokens, const TakeTriple& take, ResolveUri resolve_uri)
        : tokens_(tokens), take_(take), resolve_uri_(resolve_uri), token_(tokens.next()) {}

    void read() {
        while (token_.kind != Kind::end) {
            if (directive()) continue;
            const bool is_bracketed = at_mark('[');
            const std::string subject = resource();
            if (!is_bracketed || !at_mark('.')) properties(subject);
            expect('.');
        }
    }

private:
    std::string advance() { return std::exchange(token_, tokens_.next()).text; }
    bool at_mark(char mark) const { return token_.kind == Kind::mark && token_.text[0] == mark; }

    bool accept(char mark) {
        if (!at_mark(mark)) return false;
        advance();
        return true;
    }

    Error expected(const std::string& what) const {
        constexpr std::size_t most_shown = 40;
        return Error("the Turtle needs " + what + ", but has " +
                     (token_.kind == Kind::end ? "ended" : '"' + token_.text.substr(0, most_shown) + '"'));
    }

    void expect(char mark) {
        if (!accept(mark)) throw expected({'"', mark, '"'});
    }

    std::string bracketed_uri() {
        if (token_.kind != Kind::uri) throw expected("a <URI> or a prefixed:name");
        return resolve_uri_(advance(), base_);
    }

    bool directive() {
        const std::string keyword = token_.kind == Kind::word ? ascii_lower(token_.text) : "";
        if (keyword == "@base" || keyword == "base") {
            advance();
            base_ = bracketed_uri();
        } else if (keyword == "@prefix" || keyword == "prefix") {
            advance();
            if (token_.kind != Kind::word || !token_.text.ends_with(':')) throw expected("a prefix and a colon");
            const std::string prefix = advance();
            prefixes_[prefix] = bracketed_uri();
        } else {
            return false;
        }
        if (keyword.starts_with('@')) expect('.');
        return true;
    }

    std::string name() {
        const std::size_t colon = token_.text.find(':');
        if (token_.kind != Kind::word || colon == token_.text.npos) return bracketed_uri();
        const std::string prefix = token_.text.substr(0, colon + 1);
        if (!prefixes_.contains(prefix)) throw Error("the prefix \"" + prefix + "\" is not declared");
        return prefixes_[prefix] + advance().substr(colon + 1);
    }

    std::string resource() {
        if (!at_mark('[') && !at_mark('(')) return name();
        if (++depth_ > limits::turtle_depth) {
            throw Error("brackets nest deeper than the limit of " + counted(limits::turtle_depth, "level"));
        }
        // The space keeps it apart from any blank node that the file names.
        std::string node = "_: " + std::to_string(++blank_nodes_);
        if (advance() == "(") {
            while (!accept(')')) object(node, "");
        } else {
            if (!at_mark(']')) properties(node);
            expect(']');
        }
        --depth_;
        return node;
    }

    void properties(const std::string& subject) {
        for (bool more = true; more;) {
            const bool is_type = token_.kind == Kind::word && token_.text == "a";
            const std::string predicate = is_type ? (advance(), std::string(rdf_type)) : name();
            for (object(subject, predicate); accept(',');) object(subject, predicate);
            more = at_mark(';');
            while (accept(';')) more = !at_mark('.') && !at_mark(']');
        }
    }

    void object(const std::string& subject, const std::string& predicate) {
        const std::string& text = token_.text;
        const bool is_number = text.find_first_not_of("0123456789+-.eE") == text.npos;
        const bool is_plain = token_.kind == Kind::word && (is_number || text == "true" || text == "false");
        if (token_.kind != Kind::string && !is_plain) return take_({subject, predicate, resource()});
        const std::string literal = advance();
        const std::string tag =
            !is_plain && token_.kind == Kind::word && text.starts_with('@') ? advance().substr(1) : "";
        if (accept('^')) name();
        take_({subject, predicate, literal, true, tag});
    }

    TurtleTokens& tokens_;
    const TakeTriple& take_;
    ResolveUri resolve_uri_;
    TurtleToken token_;
    std::string base_;
    std::map<std::string, std::string> prefixes_{{"_:", "_:"}};
    std::size_t depth_ = 0;
    std::size_t blank_nodes_ = 0;
};

}  // namespace

void read_turtle(const Blocks& blocks, const TakeTriple& take, ResolveUri resolve_uri) {
    TurtleTokens tokens(blocks);
    try {
        TurtleParser(tokens, take, resolve_uri).read();
    } catch (const Error& error) {
        throw Error(line_place(tokens.line()) + ": " + error.what());
    }
}

}  // namespace pandect
