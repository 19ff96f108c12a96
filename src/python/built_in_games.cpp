// Solves, draws and checks the built-in games.
#include "api/checkpoint_file.hpp"
#include "api/json.hpp"
#include "api/solve_options.hpp"
#include "draw/drawing.hpp"
#include "platform/output_file.hpp"
#include "python/bindings.hpp"
#include "python/interruptible.hpp"

#include <map>
#include <variant>

namespace whowins::python {
namespace {

/// A name, and the content unless the name is a file's.
using Text = std::pair<std::string, std::optional<std::string>>;
using Source = std::variant<const EdgeList*, Text>;

const std::vector<rules::Option>& options_of(const games::Game& game) {
  static const auto tables = [] {
    std::map<const games::Game*, std::vector<rules::Option>> all;
    for (const games::Game* each : games::registry) {
      std::ranges::remove_copy(each->rules.options, std::back_inserter(all[each]), "",
                               &rules::Option::help);
      std::ranges::copy(detail::solve_options(*each), std::back_inserter(all[each]));
    }
    return all;
  }();
  return tables.at(&game);
}

struct Solved {
  std::optional<Position> position; ///< Empty if the time ran out while it was read.
  Report report;
  std::vector<std::string> notes;
  std::mutex drawing;
};

class Solve {
public:
  Solve(std::string_view game, Source source, const Options& options)
      : game_(games::game_named(game)), source_(std::move(source)) {
    for (const auto& [name, value] : options)
      settings_.set(name, value);
    question_ = detail::question_of(game_, settings_);
    limits_ = detail::limits_of(settings_);
    deadline_ = Deadline::after(limits_.time, nullptr);
  }

  std::unique_ptr<Solved> run(Progress progress) {
    if (!is_small() || !answer_at_once())
      run_interruptibly(limits_, progress, [this](const Limits& limits) { answer(limits); });
    progress.reach(solved_->report.statistics.nodes);
    return std::move(solved_);
  }

private:
  bool has_outputs() const {
    return settings_.has("proof") || settings_.has("draw") || settings_.has("checkpoint");
  }

  bool is_small() const {
    constexpr std::size_t most = 4096;
    const Text* const text = std::get_if<Text>(&source_);
    const EdgeList* const graph = text == nullptr ? std::get<const EdgeList*>(source_) : nullptr;
    return limits_.memory == 0 && !has_outputs() &&
           (text != nullptr ? text->second && text->second->size() < most
                            : graph->order + graph->edges.size() < most);
  }

  // Most small positions cost less than a new thread or a new table does. So they first get a
  // moment on this thread, in a session that is kept for the next. The GIL guards `spare`.
  bool answer_at_once() {
    static std::vector<Session> spare;
    constexpr Deadline::Seconds moment(0.01);
    constexpr std::size_t kept_table_bytes = std::size_t{32} << 20U;
    Session session = spare.empty() ? Session() : std::move(spare.back());
    if (!spare.empty())
      spare.pop_back();
    bool is_answered = false;
    {
      const WithoutGil released;
      read({});
      session.engine().set_limits({std::min(moment, limits_.time.value_or(moment)), 0, 1});
      solved_->report = session.ask(*solved_->position, question_);
      is_answered = !session.engine().deadline().passed();
      session.engine().trim(kept_table_bytes);
    }
    spare.push_back(std::move(session));
    return is_answered;
  }

  void read(const Limits& limits) {
    const Options options = detail::game_options(game_, settings_);
    if (Text* const text = std::get_if<Text>(&source_))
      solved_->position.emplace(game_.name(), Input{text->first, std::move(text->second), note_},
                                options, limits);
    else
      solved_->position.emplace(game_.name(), *std::get<const EdgeList*>(source_), options);
  }

  void answer(const Limits& limits) {
    const Text* const text = std::get_if<Text>(&source_);
    detail::require_writable_outputs(settings_,
                                     text != nullptr && !text->second ? text->first : "");
    Session session(limits);
    std::optional<detail::CheckpointFile> checkpoint;
    if (settings_.has("checkpoint"))
      checkpoint.emplace(*settings_.text("checkpoint"),
                         Deadline::Seconds(*settings_.seconds("checkpoint-every")), session, note_);
    try {
      if (!solved_->position)
        read(limits);
      if (checkpoint)
        checkpoint->resume(*solved_->position);
    } catch (const Interrupted& cause) {
      note_(cause.what());
      solved_->position.reset();
      solved_->report = {{{Verdict::Unknown}}, game_.name()};
      solved_->report.stop_reason = StopReason::Time;
      return;
    }
    session.set_time_limit(deadline_.time_left());
    solved_->report = session.ask(*solved_->position, question_);
    if (checkpoint)
      checkpoint->save(session.engine().deadline());
    if (const auto path = settings_.text("proof"))
      write_proof(*path, session);
  }

  void write_proof(const std::string& path, Session& session) try {
    if (solved_->report.open())
      throw Interrupted("the verdict is unknown");
    session.set_time_limit(deadline_.time_left());
    session.write_proof(*solved_->position, path, std::filesystem::temp_directory_path());
  } catch (const Interrupted& cause) {
    note_(std::string("no proof was written: ") + cause.what());
  }

  const games::Game& game_;
  Source source_;
  rules::Settings settings_{options_of(game_)};
  Question question_;
  Limits limits_;
  Deadline deadline_;
  std::unique_ptr<Solved> solved_ = std::make_unique<Solved>();
  text::Notes note_ = [this](const std::string& remark) { solved_->notes.push_back(remark); };
};

std::optional<std::string> dot_of(Solved& solved) {
  if (!solved.position || solved.report.starts)
    return std::nullopt;
  Progress silent{py::none()};
  return run_interruptibly({}, silent, [&solved](const Limits& limits) {
    const std::scoped_lock lock(solved.drawing);
    Session session(limits);
    return draw::dot_of(*solved.position, solved.report, session);
  });
}

void write_file(const std::string& path, const std::string& content) {
  Progress silent{py::none()};
  run_interruptibly({}, silent, [&](const Limits& limits) {
    platform::write_file(path, Deadline(limits.stop), [&](const auto& sink) { sink(content); });
  });
}

py::tuple check_proof(Text position, Text proof) {
  Progress silent{py::none()};
  const Checked checked = run_interruptibly({}, silent, [&](const Limits& limits) {
    return detail::check({position.first, std::move(position.second)},
                         {proof.first, std::move(proof.second)}, Deadline(limits.stop));
  });
  return py::make_tuple(checked.verified, checked.result, text_of(checked.message));
}

/// The place of the verdict in its enumeration, or 4 if there is none.
char code_of(const Result& result) {
  return result.verdict ? static_cast<char>(*result.verdict) : '\4';
}

void bind_solved(py::module_& module) {
  py::class_<Solved>(module, "Solved")
      .def("summary",
           [](const Solved& solved) {
             py::object starts = py::none();
             if (solved.report.starts) {
               std::string codes;
               std::ranges::transform(*solved.report.starts, std::back_inserter(codes), code_of);
               starts = py::bytes(codes);
             }
             py::list notes;
             for (const std::string& note : solved.notes)
               notes.append(text_of(note));
             return py::make_tuple(int{code_of(solved.report)}, starts, notes);
           })
      .def("start_names",
           [](const Solved& solved) {
             py::list names;
             for (const StartRow& start : solved.report.starts.value())
               names.append(text_of(start.name));
             return names;
           })
      .def("json",
           [](const Solved& solved, std::optional<std::size_t> start) {
             const Report& report = solved.report;
             return json::as_text(
                 json::encode(report, start ? &report.starts.value().at(*start) : nullptr));
           })
      .def("dot", dot_of);
}

} // namespace

void bind_built_in_games(py::module_& module) {
  bind_solved(module);
  module.def("options", [](std::string_view game) {
    py::list rows;
    for (const rules::Option& option : options_of(games::game_named(game)))
      rows.append(py::make_tuple(option.name, option.type == rules::Flag,
                                 option.type == rules::List, option.value, option.full_help()));
    return rows;
  });
  module.def("solve",
             [](std::string_view game, Source source, const Options& options, py::object progress) {
               return Solve(game, std::move(source), options).run(Progress(std::move(progress)));
             });
  module.def("as_text", [](std::string_view game, const EdgeList& graph) {
    return Position(game, graph).state().playable->restated_input();
  });
  module.def("write_file", write_file);
  module.def("check", check_proof);
}

} // namespace whowins::python
