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

/// A name and the content. Without content, the name is the path of a file to read.
using TextInput = std::pair<std::string, std::optional<std::string>>;
using GameInput = std::variant<const EdgeList*, TextInput>;

/// The game's options that have help, and so are meant for users, followed by those of any solve.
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

/// Writes an option as a keyword argument for messages, as in format='edges'.
std::string spell_as_keyword(std::string_view name, std::string_view value) {
  std::string keyword = text::replaced(name, "-", "_") + '=';
  return value.empty() ? keyword : keyword + '\'' + text::replaced(value, "|", "' or '") + '\'';
}

struct SolvedWithNotes : Solved {
  std::vector<std::string> notes;
  std::mutex drawing_mutex;

  void run(Session& session, Job job) {
    notes.clear();
    job.on_note = job.input.on_note = [this](const std::string& note) { notes.push_back(note); };
    static_cast<Solved&>(*this) = session.solve(std::move(job));
    notes.insert(notes.end(), unwritten.begin(), unwritten.end());
  }
};

bool is_small(const Job& job) {
  constexpr std::size_t max_size = 4096;
  return !job.proof && !job.picture && !job.checkpoint &&
         (job.graph != nullptr ? job.graph->order + job.graph->edges.size() < max_size
                               : job.input.content && job.input.content->size() < max_size);
}

/// Most small positions cost less to solve than a new thread or a new table does. So they first get
/// a time slice on this thread, in a session that later calls reuse. Returns whether that sufficed.
bool try_on_this_thread(const Job& job, const Limits& limits, SolvedWithNotes& solved) {
  static std::vector<Session> spare_sessions; // Guarded by the GIL.
  constexpr Deadline::Seconds time_slice(0.01);
  constexpr std::size_t kept_table_bytes = std::size_t{32} << 20U;
  if (!is_small(job) || limits.memory != 0 || limits.time.value_or(time_slice) < time_slice)
    return false;
  Session session =
      spare_sessions.empty() ? Session({time_slice, 0, 1}) : std::move(spare_sessions.back());
  if (!spare_sessions.empty())
    spare_sessions.pop_back();
  {
    const WithoutGil released;
    solved.run(session, job);
    session.trim(kept_table_bytes);
  }
  spare_sessions.push_back(std::move(session));
  return solved.statistics.seconds < time_slice.count();
}

std::unique_ptr<SolvedWithNotes> solve(std::string_view name, GameInput source,
                                       const Options& options, py::object callback) {
  const games::Game& game = games::game_named(name);
  const input::Settings settings(options_of(game), options);
  Input input{.name = {}, .spell_option = spell_as_keyword};
  if (TextInput* const text = std::get_if<TextInput>(&source))
    std::tie(input.name, input.content) = std::move(*text);
  Job job = apps::job_of(game, settings, std::move(input));
  if (const auto* const graph = std::get_if<const EdgeList*>(&source))
    job.graph = *graph;

  auto solved = std::make_unique<SolvedWithNotes>();
  Progress progress(std::move(callback));
  if (const Limits limits = apps::limits_of(settings); !try_on_this_thread(job, limits, *solved))
    run_interruptibly(limits, progress, [&](const Limits& stoppable) {
      Session session(stoppable);
      solved->run(session, std::move(job));
    });
  if (solved->failure)
    std::rethrow_exception(solved->failure);
  progress.report(solved->report->statistics.nodes);
  return solved;
}

std::optional<std::string> dot_of(SolvedWithNotes& solved) {
  if (solved.dot || !solved.position || solved.report->starts)
    return solved.dot;
  Progress silent{py::none()};
  return run_interruptibly({}, silent, [&solved](const Limits& limits) {
    const std::scoped_lock lock(solved.drawing_mutex);
    return Session(limits).draw(*solved.position, *solved.report);
  });
}

void write_file(const std::string& path, const std::string& content) {
  Progress silent{py::none()};
  run_interruptibly({}, silent, [&](const Limits& limits) {
    platform::write_file(path, Deadline(limits.stop), [&](const auto& sink) { sink(content); });
  });
}

py::tuple check_proof(TextInput position, TextInput proof) {
  Progress silent{py::none()};
  const Checked checked = run_interruptibly({}, silent, [&](const Limits& limits) {
    return check({position.first, std::move(position.second)},
                 {proof.first, std::move(proof.second)}, limits);
  });
  return py::make_tuple(checked.verified, checked.result, text_of(checked.message));
}

/// The code of a result that has no verdict, as in z-cut. It follows the last `Verdict`.
constexpr char no_verdict_code = static_cast<char>(Verdict::Draw) + 1;

/// Returns an index into `VERDICTS` in python/whowins/_results.py.
char code_of(const Result& result) {
  return result.verdict ? static_cast<char>(*result.verdict) : no_verdict_code;
}

void bind_solved(py::module_& module) {
  py::class_<SolvedWithNotes>(module, "Solved")
      .def("summary",
           [](const SolvedWithNotes& solved) {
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
           [](const SolvedWithNotes& solved) {
             py::list names;
             for (const StartRow& start : solved.report->starts.value())
               names.append(text_of(start.name));
             return names;
           })
      .def(
          "json",
          [](const SolvedWithNotes& solved, std::optional<std::size_t> start) {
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
