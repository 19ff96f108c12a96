// z-cut: in each round the cutter (the computer) halves the piece, and the keeper (the player)
// keeps one half. This file plays, explains and draws the game; `ZcutValues` solves it.
#include "games/game.hpp"

#include "base/text/error.hpp"
#include "base/text/strings.hpp"
#include "games/zcut/prover.hpp"
#include "games/zcut/rules/board_reader.hpp"
#include "games/zcut/view.hpp"
#include "games/zcut/zcut_case.hpp"
#include "games/zcut/zcut_values.hpp"

#include <fmt/core.h>

namespace whowins::games {
namespace {

using rules::Cut;
using rules::Half;
using rules::Piece;

/// Returns a sentence that gives the values of both halves, and says which to keep.
std::string explain_cut(const ZcutValues& values, Piece piece, Cut cut) {
  const std::uint32_t lower = values[piece.half(cut, Half::Lower)];
  const std::uint32_t upper = values[piece.half(cut, Half::Upper)];
  return fmt::format("After {}, {} secures {} and {} secures {}: keep {}{}.", name(cut),
                     name(cut, Half::Lower), text::counted(lower, "coin"), name(cut, Half::Upper),
                     upper, name(cut, values.best_half(piece, cut)),
                     lower == upper ? ", or either" : "");
}

/// A round is two moves: the cut, and the choice of a half.
class Zcut final : public Playable {
public:
  explicit Zcut(rules::Board board) : board_(std::move(board)), values_(board_), stages_(1) {}

  std::array<Player, 2> players() const override { return {cutter, keeper}; }
  std::size_t moves_made() const override { return stages_.size() - 1; }
  Player verdict_for() const override { return keeper; }

  std::string situation() const override {
    const auto [piece, cut] = stages_.back();
    if (piece.cuts() == values_.rounds())
      return "No cut is left.";
    return fmt::format("Round {} of {}: {}.", piece.cuts() + 1, values_.rounds(),
                       cut ? fmt::format("the cut is {}, and the keeper chooses a half", name(*cut))
                           : "the cutter chooses a cut");
  }

  std::optional<Ending> ending() const override {
    if (!choices(stages_.back()).empty())
      return std::nullopt;
    const std::uint32_t kept = value(stages_.back());
    return Ending{fmt::format("The keeper ends with {}. Best play on both sides gives {}.",
                              text::counted(kept, "coin"), value({})),
                  {std::nullopt, kept}};
  }

  Picture picture(const Report& grounds) const override {
    const BoardView view(board_, stages_.back().piece);
    BoardPicture picture = view.picture();
    picture.piece = outline(stages_, view, picture.cuts);
    if (const auto cut = stages_.back().cut)
      picture.pending = name(*cut);
    if (std::vector<Stage> best = stages_; grounds.move && best.size() == 1) {
      while (!choices(best.back()).empty())
        best.push_back(best_choice(best.back()).next);
      picture.best_piece = outline(best, view, picture.best_cuts);
    }
    return picture;
  }

  std::vector<std::string> legal_moves() const override {
    std::vector<std::string> names;
    for (const Choice& choice : choices(stages_.back()))
      names.emplace_back(choice.name);
    return names;
  }

  // "v", "ver" and "vertical" are one move.
  std::string enter(std::string_view typed) override {
    const std::string word = text::ascii_lower(text::trim(typed));
    const std::vector<Choice> both = choices(stages_.back());
    for (const auto& [name, next] : both) {
      const std::string_view full = name == "ver"   ? "vertical"
                                    : name == "hor" ? "horizontal"
                                                    : name;
      if (!word.empty() && full.starts_with(word)) {
        stages_.push_back(next);
        return std::string(name);
      }
    }
    throw InputError(fmt::format("the choice is {} or {}", both[0].name, both[1].name));
  }

  void undo() override { stages_.pop_back(); }

  Report analyse(const Question& question, search::Engine& /*engine*/) override {
    const Stage stage = stages_.back();
    Report report{{{std::nullopt, value(stage)}, "minimax"}};
    if (!ending())
      report.move = best_choice(stage).name;
    if (question.moves) {
      report.moves.emplace();
      for (const auto& [name, next] : choices(stage))
        report.moves->push_back({{std::nullopt, value(next)}, std::string(name)});
    }
    if (question.explain)
      explain(report);
    return report;
  }

  std::string fingerprint() const override { return rules::fingerprint(board_); }

  void prove(search::Engine& /*engine*/, proof::Script& script) override {
    ZcutProver prover(values_, script);
    if (values_[{}] > 0)
      prover.secure({});
    std::vector<rules::Field> coins = board_.coins();
    prover.deny({}, coins);
  }

private:
  static constexpr Player cutter{"computer", "the cutter"};
  static constexpr Player keeper{"you", "the keeper"};

  struct Stage {
    rules::Piece piece{};
    std::optional<rules::Cut> cut{}; ///< The cut, if the keeper has yet to choose a half.
  };
  struct Choice {
    std::string_view name;
    Stage next;
  };

  /// Appends the cuts of `stages` to `cuts`, and returns the box of the last piece.
  static BoardPicture::Box outline(std::span<const Stage> stages, const BoardView& view,
                                   std::vector<BoardPicture::Box>& cuts) {
    for (const auto [piece, cut] : stages)
      if (cut)
        view.add_cut(piece, *cut, cuts);
    return view.box_of(stages.back().piece);
  }

  std::vector<Choice> choices(const Stage& stage) const {
    std::vector<Choice> all;
    if (stage.cut)
      for (const Half half : rules::both_halves)
        all.push_back({name(*stage.cut, half), {stage.piece.half(*stage.cut, half)}});
    else if (stage.piece.cuts() < values_.rounds())
      for (const Cut cut : rules::both_cuts)
        all.push_back({name(cut), {stage.piece, cut}});
    return all;
  }

  Choice best_choice(const Stage& stage) const {
    return choices(
        stage)[stage.cut ? static_cast<std::size_t>(values_.best_half(stage.piece, *stage.cut))
                         : static_cast<std::size_t>(values_.best_cut(stage.piece))];
  }

  std::uint32_t value(const Stage& stage) const {
    return stage.cut ? values_.after(stage.piece, *stage.cut) : values_[stage.piece];
  }

  void explain(Report& report) const {
    Stage stage = stages_.back();
    report.explanation.emplace().push_back(
        fmt::format("With {} to go, the keeper can make sure of {}, and the cutter can make sure "
                    "that it is no more than that.",
                    text::counted(values_.rounds() - stage.piece.cuts(), "round"),
                    text::counted(value(stage), "coin")));
    if (ending())
      return;
    for (const Cut cut : rules::both_cuts)
      if (cut == stage.cut.value_or(cut))
        report.explanation->push_back(explain_cut(values_, stage.piece, cut));
    std::string rounds;
    for (; !choices(stage).empty(); stage = best_choice(stage).next) {
      rounds += rounds.empty() ? "" : stage.cut ? " " : ", ";
      rounds += report.line.emplace_back(best_choice(stage).name);
    }
    report.explanation->push_back(fmt::format("Best play: {}.", rounds));
  }

  rules::Board board_;
  ZcutValues values_;
  std::vector<Stage> stages_;
};

constexpr auto zcut_examples = std::to_array<Example>({
    {"Eight by eight", "large-board.txt"},
    {"Four by four", "board.txt"},
});

constexpr auto zcut_sizes = std::to_array<Option>({
    {"size", input::Count, "N", "rounds", "4", "", 0, rules::Board::most_rounds},
    {"coins", input::Count, "N", "coins", "", "", 0, most_generated},
});

std::unique_ptr<Playable> open_zcut(text::Lines& lines, const Settings& /*settings*/) {
  return std::make_unique<Zcut>(rules::read_transcript(lines));
}

std::string generate_zcut(const Settings& sizes, Random& random) {
  const auto rounds = static_cast<unsigned>(*sizes.count("size"));
  const std::uint64_t coins =
      sizes.count("coins").value_or(std::min<std::uint64_t>((1ULL << 2 * rounds) / 4, 1'000'000));
  return ZcutCase{rounds, random_coins(rounds, coins, random)}.board_text();
}

void answer_cuts(const Dialogue& dialogue) {
  input::Tokens tokens(dialogue.input);
  const ZcutValues values(rules::read_board(tokens));
  for (rules::Piece piece; piece.cuts() < values.rounds();) {
    const auto cut = rules::read_cut(tokens);
    if (!cut)
      tokens.fail(fmt::format("the input ends after {} of {}; --value prints the board's value",
                              piece.cuts(), text::counted(values.rounds(), "cut")));
    const rules::Half half = values.best_half(piece, *cut);
    if (dialogue.explain)
      dialogue.explain(explain_cut(values, piece, *cut));
    dialogue.reply(std::string(name(*cut, half)));
    piece = piece.half(*cut, half);
  }
}

} // namespace

const Problem& zcut_problem();

constinit const Game zcut_game{
    .rules = checker::zcut_rules,
    .title = "z-cut",
    .summary = "play the protocol, or solve a board",
    .how_to_play = "The cutter halves what is left, and the keeper keeps one half. The keeper "
                   "wants the most coins on the last piece.",
    .input = "N and M for a board of side 2^N, then M coins as x y",
    .command = "whowins zcut --value examples/board.txt",
    .examples = zcut_examples,
    .open = open_zcut,
    .sizes = zcut_sizes,
    .generate = generate_zcut,
    .proves_start = true,
    .unit = "coin",
    .protocol = answer_cuts,
    .problem = zcut_problem,
};

} // namespace whowins::games
