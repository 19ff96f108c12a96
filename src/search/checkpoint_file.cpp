#include "search/checkpoint_file.hpp"

#include <filesystem>

namespace whowins::search {

CheckpointFile::CheckpointFile(std::string path, Deadline::Seconds interval, Engine& engine,
                               Warn warn)
    : path_(std::move(path)), interval_(interval), engine_(engine), warn_(std::move(warn)),
      lock_(platform::require_replaceable(path_)) {}

CheckpointFile::~CheckpointFile() {
  engine_.hooks().on_pause = nullptr;
  engine_.hooks().pause_at = Engine::Clock::time_point::max();
}

void CheckpointFile::resume(std::unique_ptr<Checkpoint> content) {
  if (std::filesystem::exists(path_)) {
    content->load(path_);
    nodes_saved_ = engine_.nodes();
  }
  content_ = std::move(content);
  schedule_save({});
  engine_.hooks().on_pause = [this](const PortableCursor* root, std::uint64_t nodes) {
    if (root != nullptr)
      content_->note(*root, nodes);
    save_if_due();
  };
}

void CheckpointFile::save() {
  if (!content_ || engine_.nodes() == nodes_saved_)
    return;
  platform::write_file(path_, {}, [this](const platform::Sink& sink) { content_->write(sink); });
  nodes_saved_ = engine_.nodes();
}

void CheckpointFile::save_if_due() {
  const auto begun = Engine::Clock::now();
  if (begun < engine_.hooks().pause_at)
    return;
  try {
    save();
  } catch (const std::exception& error) { // A full disk must not end hours of search.
    if (warn_)
      warn_(std::string(error.what()) + "; the search goes on");
  }
  schedule_save(Engine::Clock::now() - begun);
}

// The wait is at least four times as long as the last save, so the search gets most of the time.
void CheckpointFile::schedule_save(Deadline::Seconds last_save_time) {
  constexpr Deadline::Seconds longest(1e9); // Much more would overflow the clock's duration.
  engine_.hooks().pause_at =
      Engine::Clock::now() + std::chrono::duration_cast<Engine::Clock::duration>(
                                 std::min(std::max(interval_, 4 * last_save_time), longest));
}

} // namespace whowins::search
