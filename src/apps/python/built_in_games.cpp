// Solves, draws and checks the built-in games.
#include "api/json.hpp"
#include "apps/python/bindings.hpp"
#include "apps/python/interruptible.hpp"
#include "apps/solve_options.hpp"
#include "base/platform/output_file.hpp"
#include "base/text/strings.hpp"

#include <whowins/session.hpp>

#include <map>
#include <variant>

namespace whowins::python {
namespace {

/// A name, and the content unless the name is a file's.
using Text = std::pair<std::string, std::optional<std::string>>;
using Source = std::variant<const EdgeList*, Text>;

const std::vector<input::Option>& options_of(const games::Game& game) {
  static const auto tables = [] {
    std::map<const games::Game*, std::vector<input::Option>> all;
    for (const games::Game* each : games::registry) {
      std::ranges::remove_copy(each->rules.options, std::back_inserter(all[each]), "",
                               &input::Option::help);
      std::ranges::copy(apps::solve_options(*each), std::back_inserter(all[each]));
    }
    return all;
  }();
  return tables.at(&game);
}

/// "format='edges'".
std::string spell_as_keyword(std::string_view name, std::string_view value) {
  std::string keyword = text::replaced(name, "-", "_") + '=';
  return value.empty() ? keyword : keyword + '\'' + text::replaced(value, "|", "' or '") + '\'';
}

struct Answered : Solved {
  std::vector<std::string> notes;
  std::mutex drawing;

  void take(Session& session, Job job) {
    notes.clear();
    job.on_note = job.input.on_note = [this](const std::string& note) { notes.push_back(note); };
    static_cast<Solved&>(*this) = session.solve(std::move(job));
    notes.insert(notes.end(), unwritten.begin(), unwritten.end());
  }
};

bool is_small(const Job& job) {
  constexpr std::size_t most = 4096;
  return !job.proof && !job.picture && !job.checkpoint &&
         (job.graph != nullptr ? job.graph->order + job.graph->edges.size() < most
                               : job.input.content && job.input.content->size() < most);
}

// Most small positions cost less than a new thread or a new table does. So they first get a
// moment on this thread, in a session that is kept for the next. The GIL guards `spare`.
bool answer_at_once(const Job& job, const Limits& limits, Answered& answered) {
  static std::vector<Session> spare;
  constexpr Deadline::Seconds moment(0.01);
  constexpr std::size_t kept_table_bytes = std::size_t{32} << 20U;
  if (!is_small(job) || limits.memory != 0 || limits.time.value_or(moment) < moment)
    return false;
  Session session = spare.empty() ? Session({moment, 0, 1}) : std::move(spare.back());
  if (!spare.empty())
    spare.pop_back();
  {
    const WithoutGil released;
    answered.take(session, job);
    session.trim(kept_table_bytes);
  }
  spare.push_back(std::move(session));
  return answered.statistics.seconds < moment.count();
}

std::unique_ptr<Answered> solve(std::string_view name, Source source, const Options& options,
                                py::object callback) {
  const games::Game& game = games::game_named(name);
  const input::Settings settings(options_of(game), options);
  Input input{.name = {}, .spell_option = spell_as_keyword};
  if (Text* const text = std::get_if<Text>(&source))
    std::tie(input.name, input.content) = std::move(*text);
  Job job = apps::job_of(game, settings, std::move(input));
  if (const auto* const graph = std::get_if<const EdgeList*>(&source))
    job.graph = *graph;

  auto answered = std::make_unique<Answered>();
  Progress progress(std::move(callback));
  if (const Limits limits = apps::limits_of(settings); !answer_at_once(job, limits, *answered))
    run_interruptibly(limits, progress, [&](const Limits& stoppable) {
      Session session(stoppable);
      answered->take(session, std::move(job));
    });
  if (answered->failure)
    std::rethrow_exception(answered->failure);
  progress.reach(answered->report->statistics.nodes);
  return answered;
}

std::optional<std::string> dot_of(Answered& solved) {
  if (solved.dot || !solved.position || solved.report->starts)
    return solved.dot;
  Progress silent{py::none()};
  return run_interruptibly({}, silent, [&solved](const Limits& limits) {
    const std::scoped_lock lock(solved.drawing);
    return Session(limits).draw(*solved.position, *solved.report);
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
    return check({position.first, std::move(position.second)},
                 {proof.first, std::move(proof.second)}, limits);
  });
  return py::make_tuple(checked.verified, checked.result, text_of(checked.message));
}

/// The place of the verdict in its enumeration, or 4 if there is none.
char code_of(const Result& result) {
  return result.verdict ? static_cast<char>(*result.verdict) : '\4';
}

void bind_solved(py::module_& module) {
  py::class_<Answered>(module, "Solved")
      .def("summary",
           [](const Answered& solved) {
             py::object starts = py::none();
             if (solved.report->starts) {
               std::string codes;
               std::ranges::transform(*solved.report->starts, std::back_inserter(codes), code_of);
               starts = py::bytes(codes);
             }
             py::list notes;
             for (const std::string& note : solved.notes)
               notes.append(text_of(note));
             return py::make_tuple(int{code_of(*solved.report)}, starts, notes);
           })
      .def("start_names",
           [](const Answered& solved) {
             py::list names;
             for (const StartRow& start : solved.report->starts.value())
               names.append(text_of(start.name));
             return names;
           })
      .def(
          "json",
          [](const Answered& solved, std::optional<std::size_t> start) {
            const Report& report = *solved.report;
            return json::encode(report, start ? &report.starts.value().at(*start) : nullptr).text();
          })
      .def("dot", dot_of);
}

} // namespace

void bind_built_in_games(py::module_& module) {
  bind_solved(module);
  module.def("options", [](std::string_view game) {
    py::list rows;
    for (const input::Option& option : options_of(games::game_named(game)))
      rows.append(py::make_tuple(option.name, option.type == input::Flag,
                                 option.type == input::List, option.value, option.full_help()));
    return rows;
  });
  module.def("solve", solve);
  module.def("as_text", [](std::string_view game, const EdgeList& graph) {
    return Position(game, graph).restated_input();
  });
  module.def("write_file", write_file);
  module.def("check", check_proof);
}

} // namespace whowins::python
