// Every header of the first release, and every name that they declared. Never take one out:
// if this stops compiling, so does somebody's program.

#include "gomoku/cli/addresses.hpp"
#include "gomoku/cli/command_line.hpp"
#include "gomoku/cli/language.hpp"
#include "gomoku/client/address.hpp"
#include "gomoku/client/analyst.hpp"
#include "gomoku/client/annotate.hpp"
#include "gomoku/client/connection.hpp"
#include "gomoku/client/hint.hpp"
#include "gomoku/client/invitation.hpp"
#include "gomoku/client/launch.hpp"
#include "gomoku/client/lobby_browser.hpp"
#include "gomoku/client/my_games.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/plan.hpp"
#include "gomoku/client/preferences.hpp"
#include "gomoku/client/room_model.hpp"
#include "gomoku/client/session.hpp"
#include "gomoku/client/star_points.hpp"
#include "gomoku/client/study.hpp"
#include "gomoku/client/terminal.hpp"
#include "gomoku/client/thought.hpp"
#include "gomoku/client/ticket.hpp"
#include "gomoku/client/window.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/client/worker.hpp"
#include "gomoku/core/board.hpp"
#include "gomoku/core/clock.hpp"
#include "gomoku/core/colour.hpp"
#include "gomoku/core/embedded.hpp"
#include "gomoku/core/game.hpp"
#include "gomoku/core/notation.hpp"
#include "gomoku/core/opening.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/core/point.hpp"
#include "gomoku/core/renju.hpp"
#include "gomoku/core/rule.hpp"
#include "gomoku/core/seat.hpp"
#include "gomoku/core/spelling.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/core/verdict.hpp"
#include "gomoku/engine/brain.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/gomocup.hpp"
#include "gomoku/engine/guest.hpp"
#include "gomoku/engine/player.hpp"
#include "gomoku/engine/setup.hpp"
#include "gomoku/engine/timing.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/protocol/classic.hpp"
#include "gomoku/protocol/command.hpp"
#include "gomoku/protocol/event.hpp"
#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/line_reader.hpp"
#include "gomoku/protocol/message.hpp"
#include "gomoku/protocol/proxy_header.hpp"
#include "gomoku/protocol/refusal.hpp"
#include "gomoku/protocol/room_code.hpp"
#include "gomoku/protocol/schema.hpp"
#include "gomoku/protocol/settings.hpp"
#include "gomoku/records/format.hpp"
#include "gomoku/records/game_tree.hpp"
#include "gomoku/records/limits.hpp"
#include "gomoku/records/problem.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/records/record.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/relay/event_loop.hpp"
#include "gomoku/relay/game_record.hpp"
#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/lobby.hpp"
#include "gomoku/relay/metrics.hpp"
#include "gomoku/relay/origin.hpp"
#include "gomoku/relay/participant.hpp"
#include "gomoku/relay/qr_code.hpp"
#include "gomoku/relay/rate_limit.hpp"
#include "gomoku/relay/relay.hpp"
#include "gomoku/relay/saved_room.hpp"
#include "gomoku/review/line.hpp"
#include "gomoku/review/review.hpp"
#include "gomoku/room/etiquette.hpp"
#include "gomoku/room/objection.hpp"
#include "gomoku/room/permitted.hpp"
#include "gomoku/room/room.hpp"
#include "gomoku/room/room_state.hpp"
#include "gomoku/store/database.hpp"
#include "gomoku/store/folder.hpp"

namespace released_gomoku {
using gomoku::Action, gomoku::ArchivedGame, gomoku::Ask, gomoku::BackgroundRelay, gomoku::Batch,
    gomoku::Board, gomoku::Broadcast, gomoku::ChatLine, gomoku::Colour, gomoku::Command,
    gomoku::Database, gomoku::Decision, gomoku::Departure, gomoku::EmbeddedFile, gomoku::EndReason,
    gomoku::EntryKind, gomoku::Event, gomoku::EventLoop, gomoku::FileLock, gomoku::Foul,
    gomoku::Game, gomoku::Illegal, gomoku::InconsistentRoom, gomoku::Instant, gomoku::IpAddress,
    gomoku::Journal, gomoku::JournalEntry, gomoku::JsonError, gomoku::Language, gomoku::LineReader,
    gomoku::ListenError, gomoku::Lobby, gomoku::LobbyEntry, gomoku::LobbyOptions, gomoku::Message,
    gomoku::Metrics, gomoku::Millis, gomoku::Move, gomoku::NotationError, gomoku::NumberedEvent,
    gomoku::OfferKind, gomoku::OpenOffer, gomoku::Opening, gomoku::OpeningStep, gomoku::Option,
    gomoku::Origin, gomoku::Origins, gomoku::Outgoing, gomoku::Overloaded, gomoku::Participant,
    gomoku::ParticipantPtr, gomoku::PlayedMove, gomoku::Player, gomoku::PlayerKind, gomoku::Point,
    gomoku::Pong, gomoku::PositionError, gomoku::Presence, gomoku::Prompt, gomoku::ProxyHeader,
    gomoku::QrCode, gomoku::RateLimit, gomoku::RecordedMove, gomoku::Recovery, gomoku::Refusal,
    gomoku::Relay, gomoku::RelayOptions, gomoku::Reply, gomoku::Result, gomoku::Room,
    gomoku::RoomKeys, gomoku::RoomList, gomoku::RoomState, gomoku::RoomSummary, gomoku::RoomTimers,
    gomoku::Rule, gomoku::Rules, gomoku::Run, gomoku::SavedRoom, gomoku::Seat, gomoku::Seated,
    gomoku::Sender, gomoku::Settings, gomoku::Snapshot, gomoku::Spectators, gomoku::Status,
    gomoku::StorageError, gomoku::TableServices, gomoku::Tally, gomoku::TimeControl, gomoku::Turn,
    gomoku::Verdict, gomoku::VolatileJournal, gomoku::Win, gomoku::action_for, gomoku::all_of,
    gomoku::answer_to_offer, gomoku::apply, gomoku::as_typed, gomoku::canonical_page_url,
    gomoku::canonical_room_code, gomoku::check, gomoku::checkpoint_json, gomoku::colours_swapped,
    gomoku::column_name, gomoku::computer_name, gomoku::count_characters, gomoku::current_language,
    gomoku::default_port, gomoku::default_relay_folder, gomoku::default_tls_port,
    gomoku::directions, gomoku::elapsed, gomoku::first_win, gomoku::forbidden_points,
    gomoku::foul_at, gomoku::from_name, gomoku::from_utf8, gomoku::invitation_link,
    gomoku::invited_room, gomoku::is_control, gomoku::is_ideographic, gomoku::is_on_turn,
    gomoku::judge, gomoku::lag_allowance, gomoku::language_named, gomoku::lower_case,
    gomoku::max_chat_length, gomoku::max_code_length, gomoku::max_command_bytes,
    gomoku::max_json_depth, gomoku::max_level, gomoku::max_message_bytes, gomoku::max_name_length,
    gomoku::max_room_events, gomoku::max_seats, gomoku::name_of, gomoku::objection,
    gomoku::opening_step, gomoku::page_is_here, gomoku::parse_as, gomoku::parse_command,
    gomoku::parse_message, gomoku::parse_moves, gomoku::percent_decoded, gomoku::permitted,
    gomoku::point_name, gomoku::printable, gomoku::protocol_version, gomoku::query_parameter,
    gomoku::read_archive, gomoku::read_proxy_header, gomoku::record_of, gomoku::recorded_colour,
    gomoku::replace_file, gomoku::restore, gomoku::rooms_per_page, gomoku::row_name,
    gomoku::run_down, gomoku::save_document, gomoku::set_language, gomoku::snapshot_of,
    gomoku::spelled, gomoku::spellings, gomoku::system_language, gomoku::to_json, gomoku::to_utf8,
    gomoku::tr, gomoku::upper_case, gomoku::user_data_folder, gomoku::winning_line,
    gomoku::xdg_folder;
}  // namespace released_gomoku

namespace released_classic {
namespace classic = gomoku::classic;
using classic::Claim, classic::Exit, classic::Garbage, classic::Join, classic::Place,
    classic::Reader, classic::Request, classic::Withdraw, classic::exit, classic::frame,
    classic::frame_bytes, classic::full, classic::join, classic::move, classic::over,
    classic::settle_time, classic::success, classic::withdraw;
}  // namespace released_classic

namespace released_cli {
namespace cli = gomoku::cli;
using cli::Arguments, cli::Help, cli::UsageError, cli::bounded, cli::language, cli::named,
    cli::page, cli::parse, cli::port, cli::read_config_file, cli::run_program;
}  // namespace released_cli

namespace released_client {
namespace client = gomoku::client;
using client::Address, client::Analyst, client::Connection, client::Destination, client::Failure,
    client::Fault, client::Habits, client::Hint, client::Intent, client::Invitation, client::Launch,
    client::LoadedPreferences, client::LobbyBrowser, client::Machine, client::Network,
    client::Parting, client::Plan, client::Preferences, client::Problem, client::RoomModel,
    client::Session, client::Study, client::Thought, client::Ticket, client::Worker,
    client::absence, client::annotate, client::backgrounds_folder, client::clock_text,
    client::details_text, client::dotted, client::engine_failed, client::engine_refusal,
    client::explain, client::flaw_text, client::hint_text, client::home_folder, client::keep_game,
    client::kept_games, client::label, client::line_text, client::load_preferences, client::meaning,
    client::move_text, client::my_games_folder, client::name_or_guest, client::news_text,
    client::obstacle_to_window, client::occupancy, client::offer_text, client::own_addresses,
    client::page_url, client::parse_address, client::parse_destination, client::percent,
    client::player_details, client::player_name, client::players_text, client::preferences_file,
    client::record_as_seen, client::resource_folder, client::result_text, client::roll_call,
    client::run_terminal, client::run_window, client::save_preferences, client::score_text,
    client::sign, client::speaker, client::spellings, client::star_points, client::status_text,
    client::storage_refusal, client::summary, client::to_string, client::turning_text,
    client::typed_path, client::unfinished_games_folder, client::whereabouts;
}  // namespace released_client

namespace released_command {
namespace command = gomoku::command;
using command::Accept, command::AddComputer, command::Chat, command::Choose, command::Claim,
    command::Create, command::Decline, command::Join, command::Leave, command::List, command::Offer,
    command::Pass, command::Ping, command::Place, command::Remove, command::Resign, command::Resume,
    command::SetChat, command::Start, command::Undo, command::Watch;
}  // namespace released_command

namespace released_engine {
namespace engine = gomoku::engine;
using engine::Analysis, engine::Effort, engine::Engine, engine::Guest, engine::GuestFailure,
    engine::GuestTime, engine::Limits, engine::Setup, engine::Variant, engine::is_loss,
    engine::is_win, engine::points_per_logit, engine::reply, engine::run_bench,
    engine::serve_gomocup, engine::setup_of, engine::share_of_clock, engine::time_needed,
    engine::top_level, engine::variant_of, engine::win_score, engine::winning_chance;
}  // namespace released_engine

namespace released_engine_gomocup {
namespace gomocup = gomoku::engine::gomocup;
using gomocup::Words, gomocup::numbers_in, gomocup::rule_number, gomocup::spell, gomocup::split,
    gomocup::variant_numbered;
}  // namespace released_engine_gomocup

namespace released_event {
namespace event = gomoku::event;
using event::Accepted, event::ChatSet, event::Chosen, event::Declined, event::Disconnected,
    event::Joined, event::Lapsed, event::Left, event::Moved, event::Offered, event::Over,
    event::Overdue, event::Reconnected, event::Retired, event::Started, event::TakenOver,
    event::Undone;
}  // namespace released_event

namespace released_json {
namespace json = gomoku::json;
using json::Field, json::Need, json::from_text, json::inlined, json::is_a, json::omissible,
    json::parse_object, json::read, json::read_field, json::read_fields, json::read_integer,
    json::read_point, json::read_seat, json::read_spelled, json::reject, json::required,
    json::schema, json::text_of, json::unless_empty, json::write, json::write_field,
    json::write_fields, json::write_key, json::write_list, json::write_number;
}  // namespace released_json

namespace released_records {
namespace records = gomoku::records;
using records::Annotation, records::BytePlace, records::Ending, records::Format, records::GameTree,
    records::Mark, records::NodeId, records::Notes, records::Phrase, records::Place,
    records::Problem, records::ReadOptions, records::Reading, records::Record, records::RecordError,
    records::Result, records::Shape, records::Stone, records::TextPlace, records::Translate,
    records::board_at, records::colour_to_move, records::describe, records::format_by_extension,
    records::is_writable, records::left_out, records::main_moves, records::phrase,
    records::read_bytes, records::read_file, records::read_stream, records::spellings,
    records::takes_turns, records::write;
}  // namespace released_records

namespace released_records_limits {
namespace limits = gomoku::records::limits;
using limits::depth, limits::file_bytes, limits::games, limits::marks, limits::moves,
    limits::properties, limits::warnings;
}  // namespace released_records_limits

namespace released_refusal {
namespace refusal = gomoku::refusal;
using refusal::Fixed, refusal::already_in_room, refusal::already_started, refusal::bad_chat,
    refusal::bad_choice, refusal::bad_clock, refusal::bad_code, refusal::bad_computers,
    refusal::bad_level, refusal::bad_seat, refusal::bad_seats, refusal::bad_size,
    refusal::bad_start, refusal::bad_token, refusal::bad_version, refusal::chat_off,
    refusal::choice_wanted, refusal::crowded_address, refusal::double_four, refusal::double_three,
    refusal::early_pass, refusal::game_not_over, refusal::game_over, refusal::long_name,
    refusal::no_offer, refusal::no_offers, refusal::no_passing, refusal::no_such_room,
    refusal::nobody_left, refusal::nobody_overdue, refusal::not_creator, refusal::not_seated,
    refusal::not_started, refusal::not_your_turn, refusal::nothing_to_undo, refusal::occupied,
    refusal::off_board, refusal::offer_open, refusal::opening_for_two, refusal::overline,
    refusal::rate_limited, refusal::refuse_with, refusal::relay_full, refusal::removed,
    refusal::replaced, refusal::retired, refusal::room_closed, refusal::room_exists,
    refusal::room_full, refusal::rule_for_two, refusal::shutting_down, refusal::stale,
    refusal::too_few_players, refusal::too_large, refusal::too_many_computers,
    refusal::too_many_events, refusal::too_many_guesses, refusal::too_many_rooms,
    refusal::too_many_spectators, refusal::too_slow, refusal::undo_too_late, refusal::undo_used;
}  // namespace released_refusal

namespace released_review {
namespace review = gomoku::review;
using review::Appraisal, review::Flaw, review::Line, review::Review, review::as_moves_in_turn,
    review::best_moves, review::default_nodes, review::first_win, review::likely_rule,
    review::line_of, review::opponent_of, review::review_line, review::setup_after;
}  // namespace released_review
