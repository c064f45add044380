#include "gomoku/records/problem.hpp"

namespace gomoku::records {
namespace {

std::string fill(const Phrase& words, const Translate& translate) {
    std::string text(words.format);
    if (translate) text = translate(text);
    std::size_t at = 0;
    for (const std::string& argument : words.arguments) {
        at = text.find("{}", at);
        if (at == std::string::npos) break;
        text.replace(at, 2, argument);
        at += argument.size();
    }
    return text;
}

}  // namespace

std::string describe(const Problem& problem, const Translate& translate) {
    std::string text = fill(problem.cause, translate);
    if (problem.consequence) text += ' ' + fill(*problem.consequence, translate);
    if (const auto* byte = std::get_if<BytePlace>(&problem.place)) {
        return fill(phrase("Byte {}: {}", byte->offset, text), translate);
    }
    if (const auto* place = std::get_if<TextPlace>(&problem.place)) {
        return fill(place->column == 1
                        ? phrase("Line {}: {}", place->line, text)
                        : phrase("Line {}, column {}: {}", place->line, place->column, text),
                    translate);
    }
    return text;
}

}  // namespace gomoku::records
