#include "serve/answer.hpp"

#include "api/json.hpp"
#include "platform/machine.hpp"
#include "serve/encoding.hpp"
#include "text/strings.hpp"

#include <whowins/session.hpp>

namespace whowins::serve {
namespace {

Json error(std::string_view source, std::string_view message, text::Place place = {}) {
  const auto part = [](std::size_t number) { return number == 0 ? Json() : Json(number); };
  return Json::object({{"error", Json::object({{"message", message},
                                               {"source", source},
                                               {"line", part(place.line)},
                                               {"column", part(place.column)}})}});
}

Json answer_about(Position& position, std::string_view want, Session session) {
  Json result = Json::object({});
  Report grounds;
  if (want == "reply" && !position.ending()) {
    result.add("reply", json::encode(session.ask(position, {.resist = true})));
  } else if (want == "analysis") {
    grounds = session.ask(position, {.moves = true, .explain = true});
    result.add("analysis", json::encode(grounds));
  } else if (want == "letters") {
    const Report report = session.ask(position, {.moves = true, .every_start = true});
    result.add("letters",
               Json::array(report.starts.value_or(std::vector<StartRow>()),
                           [&](const StartRow& start) { return json::encode(report, &start); }));
  } else if (want == "proof") {
    const auto [text, input] = session.prove(position);
    result.add("proof", Json::object({{"text", text}, {"input", input}}));
  }
  return result.add("position", encode(position, grounds));
}

Json answer_or_error(const text::JsonValue& request, const Limits& limits) {
  const games::Game& game = games::game_named(request["game"].text);
  const auto spell = [&game](std::string_view name, std::string_view value) {
    return spell_as_label(game, name, value);
  };
  bool is_read = false;
  try {
    std::vector<std::string> notes;
    // A file's ending is evidence of its format. No file is opened by this name.
    Position position(game.name(),
                      Input{"input" + text::printable(request["extension"].text.substr(0, 8)),
                            std::string(request["input"].text),
                            [&notes](const std::string& note) { notes.push_back(note); }, spell},
                      decode_options(game, request["options"]));
    is_read = !position.situation().empty(); // An empty graph throws only here.
    for (const text::JsonValue& move : request["history"].items())
      position.play(move.text);
    return answer_about(position, request["want"].text, Session(limits)).add("notes", notes);
  } catch (const InputError& fault) {
    if (!fault.option().empty())
      return error("options", spell(fault.option(), {}) + ": " + fault.cause());
    return error(is_read ? "history" : "input", fault.cause(), fault.place());
  } catch (const Interrupted&) {
    return error("server", "the position was not proven in the thinking time");
  }
}

} // namespace

void answer(std::string_view request, const std::function<void(const std::string&)>& emit,
            double longest) try {
  Limits limits{.memory = most_memory / 2,
                .threads = std::min(platform::available_cores(), most_threads)};
  limits.on_progress = [&emit](const Statistics& cost) {
    emit(Json::object(
             {{"progress", Json::object({{"seconds", cost.seconds}, {"nodes", cost.nodes}})}})
             .text());
  };
  text::Lines lines(text::Source::from_string("the request", std::string(request)));
  const text::JsonDocument parsed(lines);
  const double seconds = std::atof(std::string(parsed.root()["seconds"].text).c_str());
  limits.time.emplace(std::min(seconds > 0 ? seconds : 3, longest));
  emit(answer_or_error(parsed.root(), limits).text());
} catch (const InputError& fault) {
  emit(failure("the request is malformed: " + fault.cause()));
}

std::string failure(std::string_view message) {
  return error("server", message).text();
}

std::string list_games() {
  return Json::array(games::registry, [](const games::Game* game) { return encode(*game); }).text();
}

} // namespace whowins::serve
