#include "apps/page/encoding.hpp"

#include "base/text/strings.hpp"
#include "contests/bundle/files.hpp"

#include <fmt/core.h>

namespace whowins::page {
namespace {

using input::Option;

std::string key_of(std::string_view option) {
  return text::replaced(option, "-", "_");
}

Json encode_picture(const GraphPicture& graph) {
  const auto encode_node = [](const GraphPicture::Node& node) {
    return Json::object({{"label", node.label},
                         {"note", node.note},
                         {"token", node.token},
                         {"used", node.used},
                         {"marked", node.marked}});
  };
  const auto encode_link = [](const GraphPicture::Link& link) {
    return Json::object({{"from", link.from},
                         {"to", link.to},
                         {"label", link.label()},
                         {"used", link.used},
                         {"marked", link.marked},
                         {"move", link.move}});
  };
  return Json::object({{"kind", "graph"},
                       {"directed", graph.directed},
                       {"caption", Json::or_null(graph.caption)},
                       {"nodes", Json::array(graph.nodes, encode_node)},
                       {"edges", Json::array(graph.links, encode_link)}});
}

Json encode_picture(const BoardPicture& board) {
  const auto encode_cell = [](BoardPicture::Cell cell) {
    return Json::object({{"x", cell.x}, {"y", cell.y}, {"count", cell.coins}});
  };
  const auto encode_cut = [](BoardPicture::Box cut) {
    return Json::object({{"x1", cut.left}, {"y1", cut.bottom}, {"x2", cut.right}, {"y2", cut.top}});
  };
  const auto [left, bottom, right, top] = board.piece;
  return Json::object(
      {{"kind", "board"},
       {"columns", board.columns},
       {"rows", board.rows},
       {"caption", Json::or_null(board.caption)},
       {"coins", Json::array(board.cells, encode_cell)},
       {"piece",
        Json::object(
            {{"x", left}, {"y", bottom}, {"width", right - left}, {"height", top - bottom}})},
       {"cuts", Json::array(board.cuts, encode_cut)},
       {"pending", Json::or_null(board.pending)}});
}

Json encode_field(const Option& option) {
  return Json::object(
      {{"key", key_of(option.name)},
       {"label", option.label},
       {"help", option.help},
       {"kind", option.type == input::Flag     ? "flag"
                : option.type == input::Choice ? "choice"
                : option.type == input::Count  ? "number"
                                               : "text"},
       {"choices", option.choices()},
       {"choice_labels", Option{{}, input::Choice, option.choice_labels, {}}.choices()},
       {"placeholder", option.fallback},
       {"least", option.least},
       {"usual", option.is_usual}});
}

Json encode_example(const games::Example& example) {
  Json options = Json::object({});
  if (!example.start.empty())
    options.add("start", example.start);
  if (!example.flag.empty())
    options.add(key_of(example.flag), true);
  return Json::object(
      {{"title", example.title}, {"input", bundle::file(example.file)}, {"options", options}});
}

} // namespace

Options decode_options(const games::Game& game, const text::JsonValue& fields) {
  // The browser has already decoded the text, so any encoding that it declares no longer applies.
  Options options{{"encoding", "UTF-8"}};
  for (const Option& option : game.rules.options) {
    const std::string_view value = fields[key_of(option.name)].text;
    if (option.label.empty() || (option.type == input::Flag ? value != "true" : value.empty()))
      continue;
    options.emplace_back(option.name, option.type == input::Flag ? "" : value);
  }
  return options;
}

std::string spell_as_label(const games::Game& game, std::string_view name, std::string_view value) {
  const Option* const option = input::Settings(game.rules.options).find(name);
  if (option == nullptr || option->label.empty())
    return spell_as_flag(name, value);
  return fmt::format("“{}”{}{}", option->label, value.empty() ? "" : " ", value);
}

Json encode_game(const games::Game* described) {
  const games::Game& game = *described;
  const games::Example& example = game.examples.front();
  const auto [first, second] =
      Position(game.name(), Input::text(bundle::file(example.file))).players();
  std::vector<Option> controls;
  std::ranges::remove_copy(game.rules.options, std::back_inserter(controls), "", &Option::label);
  return Json::object({{"name", game.name()},
                       {"title", game.title},
                       {"rules", game.how_to_play},
                       {"input", game.input},
                       {"fields", Json::array(controls, encode_field)},
                       {"examples", Json::array(game.examples, encode_example)},
                       {"lists_starts", game.starts == games::Game::Starts::OnRequest},
                       {"solitaire", game.solitaire},
                       {"has_cards", game.has_cards},
                       {"proves_start", game.proves_start},
                       {"sides", std::vector{first.name, second.name}},
                       {"layout", game.layout},
                       {"move_noun", game.move_noun},
                       {"unit", game.unit}});
}

Json encode_position(const Position& position, const Report& grounds) {
  const auto encode_group = [](const MoveRow& group) {
    return Json::object({{"move", group.name}, {"count", group.count}});
  };
  const std::optional<Ending> ending = position.ending();
  return Json::object({{"history", position.history()},
                       {"situation", position.situation()},
                       {"side", position.to_move() == position.players()[0].id ? 0 : 1},
                       {"ending", ending ? Json(text::capitalised(ending->sentence)) : Json()},
                       {"moves", position.moves()},
                       {"groups", Json::array(position.move_groups(), encode_group)},
                       {"picture", std::visit([](const auto& kind) { return encode_picture(kind); },
                                              position.picture(grounds))}});
}

} // namespace whowins::page
