#include "stored_review.hpp"

#include "gomoku/protocol/learning_answer.hpp"

#include "protocol/typed.hpp"

namespace gomoku {
namespace json {

GOMOKU_JSON_FIELDS(RecordedMove, required("move", &T::move), required("colour", &T::colour));
GOMOKU_JSON_FIELDS(review::Row, required("stones", &T::stones), required("points", &T::points));
GOMOKU_JSON_FIELDS(review::ForcedWin, required("winner", &T::winner),
                   required("tactic", &T::tactic), required("line", &T::line),
                   omissible("rows", &T::rows), omissible("forbidden", &T::forbidden),
                   omissible("foul", &T::foul));
GOMOKU_JSON_FIELDS(review::Cause, required("lapse", &T::lapse), inlined(&T::win),
                   omissible("blocks", &T::blocks));
GOMOKU_JSON_FIELDS(review::Appraisal, inlined(&T::step), required("score", &T::score),
                   required("best", &T::best_score), omissible("better", &T::better),
                   omissible("flaw", &T::flaw), omissible("causes", &T::causes));
GOMOKU_JSON_FIELDS(review::Review, required("moves", &T::moves));

}  // namespace json

std::string stored_review_json(const review::Review& review) {
    return json::text_of(review);
}

review::Review load_stored_review(std::string_view text) {
    return json::from_text<review::Review>(text);
}

}  // namespace gomoku
