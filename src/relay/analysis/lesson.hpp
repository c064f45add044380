#pragma once

// The first lesson, of which the relay keeps nothing. For an analysis thread.

#include "gomoku/protocol/learning_request.hpp"

#include "analysis_queue.hpp"
#include "asker.hpp"

namespace gomoku {

LearningReply lesson_reply(const command::Lesson& request, JobContext& job);
LearningReply lesson_reply(const command::LessonMove& request, JobContext& job);
LearningReply lesson_reply(const command::LessonHint& request, JobContext& job);

}  // namespace gomoku
