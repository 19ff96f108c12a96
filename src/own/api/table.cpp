// What <whowins/table.hpp> calls.
#include "own/mistakes/routine_check.hpp"
#include "own/query.hpp"
#include "own/tables/sum_expander.hpp"
#include "search/repetition.hpp"

#include <whowins/detail/any_table.hpp>

namespace whowins::detail {

struct TableState {
  TableState(const Limits& limits, const Setup& setup) : knowledge(limits, setup.misere) {}

  /// The sweep's number for a row.
  Expander::Index node_of(Expander::Index row) const {
    return sums != nullptr ? sums->find_part(row) : row;
  }

  own::Knowledge knowledge;
  std::optional<own::Sweep> sweep;
  /// The sweep's expander, if its nodes are whole sums of the rows.
  const own::SumExpander* sums = nullptr;
  AnyPosition::Traits game;
  std::string_view grundy_objection;
  StopReason stop_reason = StopReason::None;
  Statistics statistics;
};

AnyTable::AnyTable(const Limits& limits, const Setup& setup)
    : state_(std::make_unique<TableState>(limits, setup)) {}
AnyTable::AnyTable(AnyTable&&) noexcept = default;
AnyTable& AnyTable::operator=(AnyTable&&) noexcept = default;
AnyTable::~AnyTable() = default;

void AnyTable::fill(const Source& source) {
  if (source.first.traits().is_partisan)
    throw std::invalid_argument("whowins: a table is for a game with one list of moves; for a "
                                "partisan game, ask one Solver for each canonical form");
  own::Query query(state_->knowledge, source.first);
  own::RoutineCheck check(query.is_misere());
  query.within_limits([&] {
    check.run_if_due(source.first, 0);
    bool is_complete = false;
    try {
      is_complete = sweep(source, source.first.traits().has_parts && !query.is_misere());
    } catch (const search::Repetition&) { // Parts with cycles have no Grundy values to add.
      is_complete = sweep(source, false);
    }
    if (is_complete)
      check.run_if_due(source.last, query.engine().nodes());
    else
      query.must_stop(); // This records the limit that the sweep reached.
  });
  state_->game = source.first.traits();
  state_->grundy_objection = own::grundy_objection(state_->game, query.is_misere());
  state_->stop_reason = query.stop_reason();
  state_->statistics = query.statistics();
  state_->statistics.table_bytes += state_->sweep ? state_->sweep->bytes() : 0;
}

bool AnyTable::sweep(const Source& source, bool splits) {
  std::unique_ptr<Expander> swept = source.make_expander(splits);
  Expander& rows = *swept;
  expander_ = &rows;
  own::SumExpander* sums = nullptr;
  if (rows.splits && !splits) {
    swept = std::make_unique<own::SumExpander>(std::move(swept));
    state_->sums = sums = static_cast<own::SumExpander*>(swept.get());
  }
  own::Sweep& sweep = state_->sweep.emplace(
      state_->knowledge.engine, std::move(swept),
      own::Sweep::Plan{own::exact_scale(source.first), state_->knowledge.misere, true});
  source.add_starts(rows);
  const std::size_t starts = rows.size();
  for (Index start = 0; sums != nullptr && start < starts; ++start)
    sums->add_part(start);
  return sweep.run_all();
}

Row<std::uint32_t> AnyTable::row(Index index) const {
  const Index node = state_->node_of(index);
  const std::optional<Score> score = state_->sweep ? state_->sweep->score(node) : std::nullopt;
  Row<std::uint32_t> row{.grundy_missing = state_->grundy_objection};
  if (row.grundy_missing.empty() && score)
    row.grundy = state_->sweep->grundy(node);
  if (row.grundy_missing.empty() && !row.grundy)
    row.grundy_missing = score ? own::grundy_with_cycle : own::grundy_at_limit;
  if (!score)
    return row;
  row.verdict = verdict_of(*score);
  row.best_move = state_->sweep->best_move(node);
  if (state_->game.has_gain)
    row.value = score;
  else if (*score != 0 && !state_->sweep->expander().splits)
    row.length = won_now - std::abs(*score);
  return row;
}

std::span<const AnyTable::Index> AnyTable::best_option(Index index) const {
  if (state_->sums == nullptr)
    return state_->sweep->best_option(index);
  return state_->sums->option(index, state_->sweep->best_move(state_->node_of(index)).value_or(0));
}

std::optional<std::uint32_t> AnyTable::best_move(Index index, AnyPosition& position) const {
  return state_->sweep->best_move(state_->node_of(index), position);
}

StopReason AnyTable::stop_reason() const {
  return state_->stop_reason;
}

Statistics AnyTable::statistics() const {
  return state_->statistics;
}

} // namespace whowins::detail
