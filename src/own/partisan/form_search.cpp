#include "own/partisan/form_search.hpp"

#include "own/partisan/form_finder.hpp"

namespace whowins::own {
namespace {

class FormWorker final : public search::Worker {
public:
  FormWorker(const AnyPosition& root, PartisanCache& cache, Shared shared)
      : Worker(shared), finder_(cache, shared.thread) {
    Encoder scratch{detail::Packed{}};
    finder_.start(*root.clone_for_search(), root.key(scratch));
  }

  bool run(std::uint64_t quota) override {
    finder_.run(quota);
    set_nodes(finder_.nodes());
    return form() != nullptr;
  }
  void unwind() override {}
  Outcome outcome() const override { return {form() != nullptr ? Verdict::Win : Verdict::Unknown}; }
  std::size_t stack_bytes() const override { return finder_.stack_bytes(); }
  const Form* form() const { return finder_.form(); }

private:
  FormFinder finder_;
};

} // namespace

std::unique_ptr<search::Worker> FormSearch::make_worker(search::Worker::Shared shared) {
  return std::make_unique<FormWorker>(root_, cache_, shared);
}

void FormSearch::conclude(const search::Worker& worker) {
  form_ = static_cast<const FormWorker&>(worker).form();
}

} // namespace whowins::own
