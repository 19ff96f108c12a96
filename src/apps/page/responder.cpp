#include "apps/page/responder.hpp"

#include "api/json.hpp"
#include "apps/page/pasted_game.hpp"

namespace whowins::page {
namespace {

Json error(std::string_view source, std::string_view message, text::Place place = {}) {
  const auto part = [](std::size_t number) { return number == 0 ? Json() : Json(number); };
  return Json::object({{"error", Json::object({{"message", message},
                                               {"source", source},
                                               {"line", part(place.line)},
                                               {"column", part(place.column)}})}});
}

Limits with_progress(Limits limits, const Responder::Emit& emit) {
  limits.on_progress = [emit](const Statistics& cost) {
    const Json progress = Json::object({{"seconds", cost.seconds}, {"nodes", cost.nodes}});
    emit(Json::object({{"progress", progress}}).text());
  };
  return limits;
}

/// Decodes a file that is attached to a request. JSON has no byte strings, so each byte arrives as
/// the code point of the same value. The name only labels the input, and is never opened.
Input attached_file(const text::JsonValue& file) {
  std::string bytes;
  if (std::string_view characters = file["bytes"].text;
      !text::Converter("UTF-8", "ISO-8859-1").convert(characters, bytes))
    throw InputError("a file's 'bytes' must hold only the code points 0 to 255");
  return Input::text(std::move(bytes), text::printable(file["name"].text));
}

/// Brings the position to the history `moves`, undoing only what follows their common prefix.
void replay(Position& position, std::span<const text::JsonValue> moves) {
  const auto is_same = [](const std::string& made, const text::JsonValue& move) {
    return made == move.text;
  };
  const auto rest = std::ranges::mismatch(position.history(), moves, is_same).in2;
  while (std::ssize(position.history()) > rest - moves.begin())
    position.undo();
  for (const text::JsonValue& move : std::span(rest, moves.end()))
    position.play(move.text);
}

/// The report to give when there is no memory to search: `Unknown`, with the first legal move.
Report out_of_memory(const Position& position) {
  Report report;
  report.verdict = Verdict::Unknown;
  report.verdict_for = report.to_move = position.to_move();
  report.stop_reason = StopReason::Memory;
  if (const std::vector<std::string> moves = position.moves(); !moves.empty())
    report.move = moves.front();
  return report;
}

} // namespace

Responder::Responder(Limits limits, Emit emit)
    : emit_(std::move(emit)), limits_(with_progress(std::move(limits), emit_)), session_(limits_) {}

void Responder::answer(std::string request) try {
  text::Lines lines(text::Source::from_string("the request", std::move(request)));
  emit_(answer_or_error(text::JsonDocument(lines).root()).text());
} catch (const InputError& fault) {
  emit_(failure("the request is malformed: " + fault.cause()));
} catch (const Interrupted& cause) {
  emit_(failure(std::string("the thinking time is over, and ") + cause.what()));
} catch (const std::bad_alloc&) {
  opened_.reset();
  session_.trim(0);
  emit_(failure("there is not enough memory for this"));
}

Json Responder::answer_or_error(const text::JsonValue& request) {
  const std::string_view want = request["want"].text;
  if (want == "games")
    return Json::object({{"games", Json::array(games::registry, encode_game)}});
  if (want == "check") {
    const auto [verified, result, message] =
        check(attached_file(request["input"]), attached_file(request["proof"]), limits_);
    return Json::object({{"verified", verified}, {"result", result}, {"message", message}});
  }
  try {
    return answer_about_position(request, true);
  } catch (const std::bad_alloc&) {
    opened_.reset(); // The search may have left moves on the position that it did not undo.
    session_.trim(0);
    return answer_about_position(request, false);
  }
}

Position& Responder::open(const games::Game& game, const text::JsonValue& request) {
  // The extension helps to detect the format. No file is opened by this name.
  Input input = Input::text(std::string(request["input"].text),
                            "input" + text::printable(request["extension"].text.substr(0, 8)));
  Options options = decode_options(game, request["options"]);
  if (opened_ && opened_->game == game.name() && opened_->input.name == input.name &&
      opened_->options == options && opened_->input.content == input.content)
    return opened_->position;

  opened_.reset();
  session_.trim(std::size_t{16} << 20U);
  std::vector<std::string> notes;
  Position position(game.name(),
                    {input.name, input.content,
                     [&notes](const std::string& note) { notes.push_back(note); },
                     std::bind_front(spell_as_label, std::cref(game))},
                    options);
  position.situation(); // Called only because it throws for an empty graph.
  if (const auto read = position.describe_input())
    notes.insert(notes.begin(), "Read " + *read + '.');
  opened_ = {game.name(), std::move(input), std::move(options), std::move(position),
             std::move(notes)};
  return opened_->position;
}

Json Responder::answer_about_position(const text::JsonValue& request, bool has_memory) {
  const games::Game& game = games::game_named(request["game"].text);
  const double seconds = std::atof(std::string(request["seconds"].text).c_str());
  session_.set_time_limit(std::min(Deadline::Seconds(seconds > 0 ? seconds : 3), *limits_.time));
  std::string_view source = "input";
  try {
    Position& position = open(game, request);
    source = "history";
    replay(position, request["history"].items());
    source = "pasted";
    play_pasted(position, request["pasted"].text);
    source = "solver";

    const auto ask = [&](const Question& question) {
      return has_memory ? session_.ask(position, question) : out_of_memory(position);
    };
    const std::string_view want = request["want"].text;
    Json result = Json::object({{"notes", opened_->notes}});
    Report grounds;
    if ((want == "reply" || want == "verdict") && !position.ending()) {
      result.add("reply", json::encode(ask({.resist = want == "reply"})));
    } else if (want == "analysis") {
      grounds = ask({.moves = true, .explain = true});
      result.add("analysis", json::encode(grounds));
    } else if (!has_memory && want != "position") {
      throw std::bad_alloc();
    } else if (want == "letters") {
      const Report report = ask({.moves = true, .every_start = true});
      result.add("letters",
                 Json::array(report.starts.value_or(std::vector<StartRow>()),
                             [&](const StartRow& start) { return json::encode(report, &start); }));
    } else if (want == "strategy") {
      result.add("strategy", json::encode(ask({.strategy = true})));
    } else if (want == "proof") {
      const auto [text, input] = session_.prove(position);
      result.add("proof", Json::object({{"text", text}, {"input", input}}));
    }
    return result.add("position", encode_position(position, grounds));
  } catch (const InputError& fault) {
    if (!fault.option().empty())
      return error("options", spell_as_label(game, fault.option(), {}) + ": " + fault.cause());
    return error(source, fault.cause(), fault.place());
  }
}

std::string failure(std::string_view message) {
  return error("solver", message).text();
}

} // namespace whowins::page
