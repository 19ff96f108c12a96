#include "cli/checkpoint_file.hpp"

#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/signals.hpp"

#include <filesystem>

namespace whowins::cli {

using Clock = search::Session::Clock;

CheckpointFile::CheckpointFile(const Invocation& invocation, const games::Playable& position,
                               search::Session& session)
    : invocation_(invocation), session_(session),
      keeper_(games::heading(checkpoint::first_line, invocation.setup, position), session) {
  if (const std::string& path = *invocation.checkpoint; std::filesystem::exists(path)) {
    if (!std::filesystem::is_regular_file(path))
      throw text::InputError(path, {}, "a checkpoint must be an ordinary file");
    text::Lines lines(text::Source::open(path, &stop_flag()));
    keeper_.load(lines);
    nodes_saved_ = session.statistics().nodes;
  }
  plan_next_save({});
  session.hooks().at_rest = [this](const Cursor& root, std::uint64_t nodes) {
    keeper_.note(root, nodes);
    save_if_due();
  };
}

CheckpointFile::~CheckpointFile() {
  session_.hooks().at_rest = nullptr;
  session_.hooks().pause_at = Clock::time_point::max();
}

void CheckpointFile::save() {
  const std::uint64_t nodes = session_.statistics().nodes;
  if (nodes == nodes_saved_)
    return;
  const std::string text = keeper_.save();
  replace_file(*invocation_.checkpoint, [&text](const Sink& sink) { sink(text); });
  nodes_saved_ = nodes;
}

void CheckpointFile::save_if_due() {
  const Clock::time_point begun = Clock::now();
  if (begun < session_.hooks().pause_at)
    return;
  try {
    save();
  } catch (const std::exception& error) { // Hours of search should outlast a full disk.
    remark(std::string("whowins: ") + error.what() + "; the search goes on");
  }
  plan_next_save(Clock::now() - begun);
}

// However short the interval, the search gets most of the time.
void CheckpointFile::plan_next_save(std::chrono::duration<double> cost_of_last) {
  const auto wait =
      std::max(std::chrono::duration<double>(invocation_.checkpoint_every), 4 * cost_of_last);
  session_.hooks().pause_at = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
}

} // namespace whowins::cli
